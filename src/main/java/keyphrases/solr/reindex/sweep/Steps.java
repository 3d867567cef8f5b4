package keyphrases.solr.reindex.sweep;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.reindex.sweep.Tally.Outcome;
import org.apache.lucene.util.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Feeds a segment's due documents to a {@link Renewal}, for a short while at a time. */
public record Steps(Shard shard, Renewal renewal, FieldHolders holders) {
  /** How long a core and a searcher are held at a time. */
  public static final Duration LENGTH = Duration.ofSeconds(1);

  /** Fewer than one document in this many are read more quickly one by one. */
  private static final int SPARSE = 8;

  /**
   * Takes one step, of at most {@code limit} documents.
   *
   * @param tally counts those that are deleted
   * @return false if the segment has gone
   */
  public boolean take(Work work, int limit, Tally tally, IOConsumer<Change> changes)
      throws IOException {
    return shard.read(
        searcher -> {
          Optional<Segment> segment = Segment.named(work.segment(), searcher);
          if (segment.isPresent()) {
            renewal.renew(work, new Cursor(segment.get(), work, limit, tally)::next, changes);
          }
          return segment.isPresent();
        });
  }

  private final class Cursor {
    private final Segment segment;
    private final Work work;
    private final Tally tally;
    private final DocumentReader reader;
    private final long started;
    private int left;
    private int doc;

    Cursor(Segment segment, Work work, int limit, Tally tally) throws IOException {
      this.segment = segment;
      this.work = work;
      this.tally = tally;
      left = limit;
      doc = work.nextDue(0);
      boolean dense = (long) SPARSE * work.due().cardinality() > work.due().length() - doc;
      reader = new DocumentReader(segment, CoreKeyphrases.of(shard.core()), holders, dense);
      started = System.nanoTime();
    }

    @Nullable IndexedDocument next() throws IOException {
      while (doc != NO_MORE_DOCS && left > 0 && System.nanoTime() - started < LENGTH.toNanos()) {
        int taken = doc;
        work.due().clear(taken);
        doc = work.nextDue(taken + 1);
        left--;
        if (segment.isLive(taken)) {
          return reader.read(taken);
        }
        tally.add(Outcome.DELETED, 1);
      }
      return null;
    }
  }
}
