package keyphrases.solr.reindex;

import java.io.IOException;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.reindex.sweep.FieldHolders;
import keyphrases.solr.reindex.sweep.Renewal;
import keyphrases.solr.reindex.sweep.Scratch;
import keyphrases.solr.reindex.sweep.Shard;
import keyphrases.solr.reindex.sweep.Steps;
import keyphrases.solr.reindex.sweep.Sweep;
import keyphrases.solr.reindex.sweep.Tally.Outcome;
import org.apache.solr.core.SolrCore;

/**
 * One shard's reindexing, on its leader or on a replica. It keeps no record of its own, since the
 * stamps tell the next job what is left.
 */
final class Job {
  private Job() {}

  /**
   * Returns when all is done, or soon after a cancel.
   *
   * @param listsSettled as in {@link Extracting}
   */
  static void lead(SolrCore core, Control control, Peers peers, boolean listsSettled)
      throws IOException {
    Shard shard = new Shard(core, true);
    FieldHolders holders = new FieldHolders();
    shard.refresh();
    try (Scratch scratch = scratch(shard, control);
        Corpora corpora = new Corpora(shard, holders)) {
      Renewal renewal = new Extracting(core, control, listsSettled, corpora, scratch, holders);
      if (control.options().dryRun()) {
        control.estimated(Estimate.of(new Steps(shard, renewal, holders), control));
        return;
      }
      try (Sweep sweep = new Sweep(shard, renewal, control.pace(), scratch, holders)) {
        sweep.run();
      } finally {
        CoreKeyphrases.of(core).contested().clear();
      }
    }
    // Even after a cancel, searchers must not get other phrases from each replica.
    if (!control.pace().isStopping()
        || control.pace().tally().done() > control.pace().tally().count(Outcome.UNCHANGED)) {
      new Replicas(shard, control, peers).update();
    }
  }

  /** Gives an NRT replica its leader's values. */
  static void follow(SolrCore core, Control control, Peers peers) throws IOException {
    Shard shard = new Shard(core, false);
    Following renewal = new Following(shard, control, peers);
    renewal.requireLeadersConsent();
    try (Scratch scratch = scratch(shard, control);
        Sweep sweep = new Sweep(shard, renewal, control.pace(), scratch, new FieldHolders())) {
      sweep.run();
    }
  }

  private static Scratch scratch(Shard shard, Control control) throws IOException {
    return shard.read(
        searcher ->
            new Scratch(searcher.getRawReader().directory(), control.options().reserveBytes()));
  }
}
