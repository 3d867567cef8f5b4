package keyphrases.rank;

import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/**
 * A score and a number from 0 as one long, for a heap or a sort. The better score gives the larger
 * long, and among equal scores the smaller number does.
 */
public final class Ranked {
  private Ranked() {}

  public static long of(float score, int number) {
    return ((long) NumericUtils.floatToSortableInt(score) << Integer.SIZE)
        | (Integer.MAX_VALUE - number);
  }

  public static float score(long ranked) {
    return NumericUtils.sortableIntToFloat((int) (ranked >>> Integer.SIZE));
  }

  public static int number(long ranked) {
    return Integer.MAX_VALUE - (int) ranked;
  }

  /** The indexes of up to {@code count} scores, best first. */
  public static int[] best(float[] scores, int count) {
    int[] best = new int[Math.min(count, scores.length)];
    LongHeap heap = new LongHeap(Math.max(1, best.length));
    for (int i = 0; i < scores.length; i++) {
      heap.insertWithOverflow(of(scores[i], i));
    }
    for (int rank = best.length - 1; rank >= 0; rank--) {
      best[rank] = number(heap.pop());
    }
    return best;
  }
}
