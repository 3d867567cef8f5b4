package keyphrases.lucene.merge;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.ConcurrentMergeScheduler;
import org.apache.lucene.index.FilterCodecReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.index.NoMergeScheduler;
import org.apache.lucene.index.SlowCodecReaderWrapper;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link Replacement}s on a writer that others go on using. Their updates and deletions carry
 * over as in any merge, and a commit shows the result. Until it is closed, it stands in for the
 * writer's merge policy. One thread at a time may call {@link #merge}.
 */
public final class FieldMerger implements Closeable {
  private static final long WATCH_MILLIS = 5;

  private final IndexWriter writer;
  private final MergePolicy owners;
  private final ReservingPolicy policy;
  private final @Nullable ConcurrentMergeScheduler throttling;

  /** What is asked while a merge runs, and throws to abort it. */
  @FunctionalInterface
  public interface Watch {
    void check() throws IOException;
  }

  /**
   * Puts its own policy in the place of the writer's.
   *
   * @param disguise wraps the new policy, for a host that looks at its class
   */
  public FieldMerger(IndexWriter writer, UnaryOperator<MergePolicy> disguise) throws IOException {
    if (writer.getConfig().getMergeScheduler() instanceof NoMergeScheduler) {
      throw new IOException("This index has the NoMergeScheduler, which runs no merge");
    }
    this.writer = writer;
    owners = writer.getConfig().getMergePolicy();
    throttling =
        writer.getConfig().getMergeScheduler() instanceof ConcurrentMergeScheduler scheduler
                && scheduler.getAutoIOThrottle()
            ? scheduler
            : null;
    policy = new ReservingPolicy(owners);
    writer.getConfig().setMergePolicy(disguise.apply(policy));
  }

  /**
   * Whether the writer's merges may run at full speed. Lucene 9 holds a large one to 20 MB a second
   * or less, which suits the background but not a job that someone waits for.
   */
  public void setUnthrottled(boolean unthrottled) {
    if (throttling != null && unthrottled == throttling.getAutoIOThrottle()) {
      if (unthrottled) {
        throttling.disableAutoIOThrottle();
      } else {
        throttling.enableAutoIOThrottle();
      }
    }
  }

  /** Keeps ordinary merges off a segment, so that its documents keep their numbers. */
  public void reserve(String segment) {
    policy.reserved.add(segment);
  }

  public void release(String segment) {
    policy.reserved.remove(segment);
  }

  /** Whether a merge has this segment, such as one that began before it was reserved. */
  public boolean isMerging(String segment) {
    // The writer hands out its own set.
    synchronized (writer) {
      return writer.getMergingSegments().stream().anyMatch(busy -> busy.info.name.equals(segment));
    }
  }

  /**
   * Waits for one merge. The new segment is reserved. After an exception, the old one is as it was.
   *
   * @param metaData the old segment's
   * @return empty if another merge has taken the segment, or its documents are all deleted
   */
  public Optional<Successor> merge(Replacement replacement, LeafMetaData metaData, Watch watch)
      throws IOException {
    writer.addIndexes(new FieldsAlone(SlowCodecReaderWrapper.wrap(replacement.side()), metaData));
    CompletableFuture<Optional<FieldSwap>> answer = policy.offer(replacement);
    writer.maybeMerge();
    if (!answer.isDone()) {
      throw new AlreadyClosedException(
          "The index's writer is closing", writer.getTragicException());
    }
    Optional<FieldSwap> swap = answer.join();
    return swap.isEmpty() ? Optional.empty() : await(swap.get(), watch);
  }

  private Optional<Successor> await(FieldSwap swap, Watch watch) throws IOException {
    try {
      while (!swap.awaitEnd(WATCH_MILLIS)) {
        // A writer that closes would wait for its merges.
        requireOpenWriter();
        watch.check();
      }
    } catch (IOException | RuntimeException | Error e) {
      swap.setAborted();
      // The caller closes the side segment, which the merge must not find closed.
      while (!swap.awaitEnd(WATCH_MILLIS)) {
        // It ends at its next document or term.
      }
      throw e;
    } finally {
      swap.unfinishedSegment().ifPresent(this::deleteFilesOf);
    }
    return swap.result();
  }

  private void requireOpenWriter() {
    if (!writer.isOpen()) {
      throw new AlreadyClosedException(
          "The index's writer was closed", writer.getTragicException());
    }
  }

  /** Lucene would leave them until the writer closes. After that, the name may be another's. */
  private void deleteFilesOf(String segment) {
    synchronized (writer) {
      if (writer.isOpen()) {
        Directory index = writer.getDirectory();
        try {
          for (String file : index.listAll()) {
            if (file.startsWith(segment + ".") || file.startsWith(segment + "_")) {
              index.deleteFile(file);
            }
          }
        } catch (IOException e) {
          // The next writer deletes what is left.
        }
      }
    }
  }

  /** Gives the writer its own policy and throttle back. */
  @Override
  public void close() {
    setUnthrottled(false);
    writer.getConfig().setMergePolicy(owners);
  }

  /**
   * The side segment without its documents. Adding that to the writer adds nothing, but throws if a
   * field is indexed in another way there, which the merge itself would find too late.
   */
  private static final class FieldsAlone extends FilterCodecReader {
    private final LeafMetaData metaData;

    FieldsAlone(CodecReader side, LeafMetaData metaData) {
      super(side);
      this.metaData = metaData;
    }

    @Override
    public int numDocs() {
      return 0;
    }

    @Override
    public Bits getLiveDocs() {
      return new Bits.MatchNoBits(maxDoc());
    }

    @Override
    public LeafMetaData getMetaData() {
      return metaData;
    }

    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
      return null;
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
      return null;
    }
  }
}
