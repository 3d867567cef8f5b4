package keyphrases.rank.graph;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import keyphrases.rank.Ranked;

/** Picks the best of things that are numbered from 0. */
final class Best {
  private Best() {}

  /** The numbers of up to {@code count} of them, in rising order. Ties go to the lower number. */
  static int[] of(int size, IntToDoubleFunction score, int count) {
    if (size <= count) {
      return IntStream.range(0, size).toArray();
    }
    float[] scores = new float[size];
    for (int i = 0; i < size; i++) {
      scores[i] = (float) score.applyAsDouble(i);
    }
    int[] best = Ranked.best(scores, count);
    Arrays.sort(best);
    return best;
  }
}
