package keyphrases.analysis.markup;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class OffsetMapTest {
  @Test
  void answersAsPlainArraysDoInAnyOrder() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int[] starts = new int[1 + random.nextInt(60)];
      int[] ends = new int[starts.length];
      OffsetMap map = new OffsetMap();
      for (int i = 0, at = 0; i < starts.length; at = ends[i++]) {
        // An entity may stand for two characters.
        boolean repeats = i > 0 && random.nextInt(10) == 0;
        starts[i] = repeats ? starts[i - 1] : at + Math.max(0, random.nextInt(12) - 8);
        ends[i] = repeats ? ends[i - 1] : starts[i] + Math.max(1, random.nextInt(12) - 7);
        map.add(i, starts[i], ends[i]);
      }
      for (int i : random.ints(100, 0, starts.length).toArray()) {
        assertEquals(starts[i], map.start(i));
        assertEquals(ends[i], map.end(i));
      }
    }
  }
}
