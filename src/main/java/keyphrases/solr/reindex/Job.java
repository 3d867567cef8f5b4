package keyphrases.solr.reindex;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import keyphrases.corpus.FieldTerms;
import keyphrases.corpus.WordStatistics;
import keyphrases.settings.SolrSettings;
import keyphrases.solr.CoreKeyphrases;
import keyphrases.solr.Stamp;
import keyphrases.util.WorkAhead;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefIterator;
import org.apache.lucene.util.IOFunction;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * One shard's reindexing: list what is due, count the words, then rewrite in batches. It keeps no
 * record of its own, since the stamps tell the next job what is left.
 */
final class Job {
  /** How long a core and a searcher are held at a time. */
  private static final Duration STEP = Duration.ofSeconds(1);

  private static final WorkAhead.Limits AHEAD = new WorkAhead.Limits(0, 64, 500_000);

  private static final int BATCH = 1000;
  private static final int ATTEMPTS = 20;
  private static final int TRIAL_DOCUMENTS = 1000;

  /** Bounds the update log and its map in the heap, where the owner has no autoCommit. */
  private static final int DOCUMENTS_PER_COMMIT = 50_000;

  private final SolrCore core;
  private final Shard shard;
  private final CoreKeyphrases plugin;
  private final JobOptions options;
  private final boolean listsSettled;
  private final Control control;
  private final FieldHolders holders = new FieldHolders();

  /**
   * @param listsSettled as in {@link Selection}
   */
  Job(SolrCore core, JobOptions options, boolean listsSettled, Control control) {
    this.core = core;
    this.options = options;
    this.listsSettled = listsSettled;
    this.control = control;
    shard = new Shard(core);
    plugin = CoreKeyphrases.of(core);
  }

  /** Returns when all is done, or soon after a cancel. */
  void run() throws IOException {
    shard.refresh();
    Optional<SchemaField> words = plugin.sources().statisticsField();
    long corpusSize = shard.read(searcher -> holders.corpusSize(plugin, searcher));
    Stamp stamp = plugin.stamp(corpusSize);
    try (Plan plan = new Plan()) {
      list(new Selection(options, stamp, listsSettled, holders), plan);
      control.tally().expect(plan.size());
      WordStatistics statistics =
          words.isEmpty() || plan.size() == 0
              ? WordStatistics.NONE
              : count(words.get(), corpusSize);
      Tally tally = options.dryRun() ? new Tally() : control.tally();
      Rewriter rewriter =
          new Rewriter(plugin, core.getLatestSchema(), statistics, options.all(), stamp, tally);
      if (options.dryRun()) {
        estimate(plan, rewriter);
      } else {
        rewrite(plan, rewriter);
      }
    }
  }

  private void list(Selection selection, Plan plan) throws IOException {
    control.enter("listing");
    TermWalk ids = new TermWalk(FieldRules.blockField(core.getLatestSchema()), STEP);
    repeat(
        searcher -> {
          Bits due = selection.due(searcher);
          return ids.step(searcher.getRawReader(), id -> plan.offer(id, due));
        });
  }

  private WordStatistics count(SchemaField field, long documents) throws IOException {
    control.enter("counting");
    FieldTerms terms = new FieldTerms(field.getName(), field.getType().getIndexAnalyzer());
    WordSnapshot snapshot = new WordSnapshot(terms, documents, WordSnapshot.MAX_TERMS);
    TermWalk words = new TermWalk(field.getName(), STEP);
    repeat(
        searcher -> {
          Bits live = MultiBits.getLiveDocs(searcher.getRawReader());
          return words.step(searcher.getRawReader(), term -> snapshot.count(term, live));
        });
    return snapshot;
  }

  private void repeat(IOFunction<SolrIndexSearcher, Boolean> step) throws IOException {
    boolean more = true;
    while (more && !control.isStopping()) {
      more = shard.read(step);
    }
  }

  private void rewrite(Plan plan, Rewriter rewriter) throws IOException {
    control.enter("writing");
    long committed = 0;
    while (control.tally().done() < plan.size() && !control.isStopping()) {
      long started = System.nanoTime();
      long before = control.tally().done();
      retry(batch(plan::next, control.batchSize(BATCH), rewriter), rewriter);
      if (control.tally().done() - committed >= DOCUMENTS_PER_COMMIT) {
        committed = control.tally().done();
        commit(false);
      }
      control.throttle(control.tally().done() - before, started);
    }
    // Also with nothing to do: a job that was cut off may have left its last writes invisible.
    control.enter("committing");
    commit(true);
  }

  /** Gives the ids that another writer got to first. */
  private List<BytesRef> batch(BytesRefIterator ids, int limit, Rewriter rewriter)
      throws IOException {
    return shard.read(
        searcher -> {
          try (BlockWriter writer = new BlockWriter(core)) {
            return step(searcher, ids, limit, rewriter, writer::replace);
          }
        });
  }

  private List<BytesRef> step(
      SolrIndexSearcher searcher,
      BytesRefIterator ids,
      int limit,
      Rewriter rewriter,
      IOFunction<Block, Boolean> writer)
      throws IOException {
    List<BytesRef> contested = new ArrayList<>();
    BlockReader reader = new BlockReader(searcher, options.copies(), holders);
    try (WorkAhead work = workAhead()) {
      long started = System.nanoTime();
      for (int i = 0; i < limit && System.nanoTime() - started < STEP.toNanos(); i++) {
        BytesRef id = ids.next();
        if (id == null) {
          break;
        }
        rewriter.rewrite(id, reader, work, writer, contested::add);
      }
      work.writeAll();
    }
    return contested;
  }

  private WorkAhead workAhead() {
    int spareProcessors = Runtime.getRuntime().availableProcessors() - 1;
    return new WorkAhead(
        core.getCoreContainer().getUpdateShardHandler().getUpdateExecutor(),
        Math.min(spareProcessors, plugin.settings().get(SolrSettings.HELPER_THREADS)),
        AHEAD);
  }

  /** An edit of another field leaves the old phrases in place, so the document is still due. */
  private void retry(List<BytesRef> contested, Rewriter rewriter) throws IOException {
    Deque<BytesRef> waiting = new ArrayDeque<>(contested);
    for (int attempt = 1; attempt < ATTEMPTS && !waiting.isEmpty(); attempt++) {
      shard.refresh();
      Deque<BytesRef> round = waiting;
      waiting = new ArrayDeque<>();
      while (!round.isEmpty()) {
        waiting.addAll(batch(round::poll, BATCH, rewriter));
      }
    }
    waiting.forEach(id -> rewriter.fail(id, "Left as it was: others keep editing it"));
  }

  private void commit(boolean visibly) throws IOException {
    shard.read(
        searcher -> {
          try (BlockWriter writer = new BlockWriter(core)) {
            writer.commit(visibly);
          }
          return true;
        });
  }

  /** Takes an even sample through everything but the shard's own index, and scales its cost. */
  private void estimate(Plan plan, Rewriter rewriter) throws IOException {
    Duration preparation = control.elapsed();
    control.enter("sampling");
    long stride = Math.max(1, plan.size() / TRIAL_DOCUMENTS);
    Deque<BytesRef> sample = new ArrayDeque<>();
    for (long i = 0; i < plan.size() && !control.isStopping(); i++) {
      BytesRef id = plan.next();
      if (id != null && i % stride == 0) {
        sample.add(id);
      }
    }
    int size = sample.size();
    int timed = (size + 1) / 2;
    try (Trial trial = new Trial(core)) {
      // The first half warms up code and caches.
      tryAllBut(timed, sample, rewriter, trial);
      long started = System.nanoTime();
      tryAllBut(0, sample, rewriter, trial);
      double each = (System.nanoTime() - started) / 1e9 / Math.max(1, timed);
      rewriter.tally().failures().forEach(control.tally()::fail);
      double seconds = plan.size() * Math.max(each, control.secondsPerDocument());
      control.estimated(
          new Estimate(
              preparation.toMillis() / 1e3 + seconds,
              Math.round((double) trial.bytes() * plan.size() / Math.max(1, size)),
              trial.samples()));
    }
  }

  private void tryAllBut(int left, Deque<BytesRef> sample, Rewriter rewriter, Trial trial)
      throws IOException {
    BytesRefIterator ids = () -> sample.size() > left ? sample.remove() : null;
    repeat(
        searcher -> {
          step(searcher, ids, BATCH, rewriter, trial::add);
          return sample.size() > left;
        });
  }
}
