package keyphrases.lucene.merge;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.index.SegmentCommitInfo;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * The merge of one segment with its {@link SideSegment}. Any exception inside a merge closes the
 * index's writer for good, apart from an abort. So whatever is wrong aborts this one.
 */
final class FieldSwap extends MergePolicy.OneMerge {
  private final Replacement replacement;
  private final Consumer<String> onNaming;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile @Nullable Bits survivors;
  private volatile @Nullable Throwable failure;
  private volatile boolean succeeded;

  /**
   * @param onNaming takes the new segment's name, before any policy can see that segment
   */
  FieldSwap(SegmentCommitInfo segment, Replacement replacement, Consumer<String> onNaming) {
    super(List.of(segment));
    this.replacement = replacement;
    this.onNaming = onNaming;
  }

  @Override
  public void setMergeInfo(SegmentCommitInfo info) {
    super.setMergeInfo(info);
    info.info.addDiagnostics(replacement.diagnostics());
    onNaming.accept(info.info.name);
  }

  @Override
  public CodecReader wrapForMerge(CodecReader segment) {
    try {
      Bits live = segment.getLiveDocs();
      survivors = live == null ? new Bits.MatchAllBits(segment.maxDoc()) : FixedBitSet.copyOf(live);
      return new CombinedReader(segment, replacement.fields(), replacement.side(), this);
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      failure = e;
      setAborted();
      return segment;
    }
  }

  @Override
  public void mergeFinished(boolean success, boolean segmentDropped) {
    succeeded = success;
    ended.countDown();
  }

  /** Whether it has ended within this time. An interrupt is dropped, as it would close files. */
  boolean awaitEnd(long millis) {
    try {
      return ended.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return false;
    }
  }

  /** The name of the segment that it has begun and not finished, once it has ended. */
  Optional<String> unfinishedSegment() {
    return Optional.ofNullable(succeeded ? null : getMergeInfo()).map(info -> info.info.name);
  }

  /** Empty if the writer gave the merge up, as it does when all documents are deleted. */
  Optional<Successor> result() throws IOException {
    Throwable cause = failure;
    Bits kept = survivors;
    if (cause != null) {
      throw new IOException("Left " + segments.get(0).info.name + " as it was: " + cause, cause);
    }
    return succeeded && kept != null
        ? Optional.of(new Successor(getMergeInfo().info.name, kept))
        : Optional.empty();
  }
}
