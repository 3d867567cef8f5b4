package keyphrases.lucene.merge;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.FilterMergePolicy;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.index.MergeTrigger;
import org.apache.lucene.index.SegmentCommitInfo;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.util.InfoStream;
import org.jspecify.annotations.Nullable;

/**
 * The owner's merge policy, with {@link FieldSwap}s added. It leaves the reserved segments alone,
 * unless a merge is forced.
 */
final class ReservingPolicy extends FilterMergePolicy {
  private record Offer(Replacement replacement, CompletableFuture<Optional<FieldSwap>> answer) {}

  final Set<String> reserved = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Offer> offered = new AtomicReference<>();

  ReservingPolicy(MergePolicy owners) {
    super(owners);
  }

  /** Answers when the writer next asks for merges: with none if the segment is no longer free. */
  CompletableFuture<Optional<FieldSwap>> offer(Replacement replacement) {
    Offer offer = new Offer(replacement, new CompletableFuture<>());
    offered.set(offer);
    return offer.answer;
  }

  @Override
  public @Nullable MergeSpecification findMerges(
      MergeTrigger trigger, SegmentInfos segments, MergeContext context) throws IOException {
    MergeSpecification ordinary = in.findMerges(trigger, segments, hiding(segments, context));
    Offer offer = offered.getAndSet(null);
    if (offer == null) {
      return ordinary;
    }
    Optional<FieldSwap> swap =
        segments.asList().stream()
            .filter(segment -> segment.info.name.equals(offer.replacement.segment()))
            .filter(segment -> !context.getMergingSegments().contains(segment))
            .findFirst()
            .map(segment -> new FieldSwap(segment, offer.replacement, reserved::add));
    MergeSpecification all = new MergeSpecification();
    // Of two merges with the same segment, the writer takes the first.
    swap.ifPresent(all::add);
    if (ordinary != null) {
      ordinary.merges.forEach(all::add);
    }
    offer.answer.complete(swap);
    return all;
  }

  @Override
  public @Nullable MergeSpecification findFullFlushMerges(
      MergeTrigger trigger, SegmentInfos segments, MergeContext context) throws IOException {
    return in.findFullFlushMerges(trigger, segments, hiding(segments, context));
  }

  /** Adding readers without documents then only has the writer check their fields. */
  @Override
  public @Nullable MergeSpecification findMerges(CodecReader... readers) throws IOException {
    boolean empty = Arrays.stream(readers).allMatch(reader -> reader.numDocs() == 0);
    return empty ? null : in.findMerges(readers);
  }

  /** Every policy passes over the segments that are being merged already. */
  private MergeContext hiding(SegmentInfos segments, MergeContext context) {
    Set<SegmentCommitInfo> busy = new HashSet<>(context.getMergingSegments());
    segments.asList().stream()
        .filter(segment -> reserved.contains(segment.info.name))
        .forEach(busy::add);
    return new MergeContext() {
      @Override
      public Set<SegmentCommitInfo> getMergingSegments() {
        return busy;
      }

      @Override
      public int numDeletesToMerge(SegmentCommitInfo segment) throws IOException {
        return context.numDeletesToMerge(segment);
      }

      @Override
      public int numDeletedDocs(SegmentCommitInfo segment) {
        return context.numDeletedDocs(segment);
      }

      @Override
      public InfoStream getInfoStream() {
        return context.getInfoStream();
      }
    };
  }
}
