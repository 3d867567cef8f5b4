package keyphrases.solr.reindex.sweep;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Where a {@link Sweep} gets its documents' new values: on a leader, or on a replica. */
public interface Renewal {
  /**
   * Finds what is due in these segments of one searcher.
   *
   * @param thorough false if they hold only what was written or looked at during this job
   * @param tally for documents that are decided without being read
   */
  List<Work> list(List<Segment> segments, boolean thorough, Tally tally) throws IOException;

  /** Called before each round that has something to renew. */
  void prepare() throws IOException;

  /** Gives one change for each document, in their order. The supplier ends with null. */
  void renew(Work work, IOSupplier<@Nullable IndexedDocument> documents, IOConsumer<Change> changes)
      throws IOException;

  /** What a segment is told when all its work is done. */
  Map<String, String> diagnostics();
}
