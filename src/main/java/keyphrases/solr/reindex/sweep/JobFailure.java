package keyphrases.solr.reindex.sweep;

import java.io.IOException;

/** What ends a job for a reason that its message explains to users. */
public final class JobFailure extends IOException {
  private static final long serialVersionUID = 1;

  JobFailure(String message) {
    super(message);
  }
}
