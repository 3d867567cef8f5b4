package keyphrases.rank;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankedTest {
  @Test
  void theBestAreTheFirstOfAStableSort() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      float[] scores = new float[random.nextInt(30)];
      for (int i = 0; i < scores.length; i++) {
        scores[i] = (random.nextInt(11) - 5) / 4f;
      }
      int count = random.nextInt(35);
      int[] sorted =
          IntStream.range(0, scores.length)
              .boxed()
              .sorted(Comparator.comparingDouble(i -> -scores[i]))
              .limit(count)
              .mapToInt(i -> i)
              .toArray();
      assertArrayEquals(sorted, Ranked.best(scores, count));
    }
  }
}
