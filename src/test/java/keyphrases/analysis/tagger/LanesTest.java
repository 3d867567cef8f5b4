package keyphrases.analysis.tagger;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LanesTest {
  @Test
  void findsAHighestLaneAndItsScore() {
    Random random = new Random(1);
    for (int round = 0; round < 10_000; round++) {
      // A narrow range makes ties, and reaches both ends.
      int range = 1 + random.nextInt(1 << random.nextInt(16));
      int least = random.nextBoolean() ? 0 : Lanes.MAX + 1 - range;
      int[] scores = random.ints(16, least, least + range).toArray();
      long[] row = new long[4];
      for (int lane = 0; lane < scores.length; lane++) {
        row[lane / 4] += Lanes.put(scores[lane], lane % 4);
      }
      int best = Lanes.best(row[0], row[1], row[2], row[3]);
      assertEquals(Arrays.stream(scores).max().orElseThrow(), best >> 8);
      assertEquals(scores[best & 0xFF], best >> 8);
      assertEquals(scores[7], Lanes.get(row[1], 3));
    }
  }
}
