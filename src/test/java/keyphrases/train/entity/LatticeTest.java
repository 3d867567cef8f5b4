package keyphrases.train.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import keyphrases.entity.PieceLabels;
import org.junit.jupiter.api.Test;

class LatticeTest {
  private static final PieceLabels LABELS = new PieceLabels(List.of("person", "location"));
  private static final int WIDTH = LABELS.size();
  private static final int[][] PREDECESSORS = LABELS.predecessors();

  @Test
  void agreesWithCountingEveryLabelling() {
    Random random = new Random(3);
    for (int length = 1; length <= 4; length++) {
      double[][] odds = randomRows(length, random);
      double[][] transitions = randomRows(WIDTH, random);
      float[][] counts = new float[length][WIDTH];
      new Lattice(LABELS).addExpected(odds, transitions, 1, counts, new float[WIDTH][WIDTH]);

      double[][] sums = new double[length][WIDTH];
      for (int code = 0; code < Math.pow(WIDTH, length); code++) {
        int[] path = new int[length];
        for (int i = 0, rest = code; i < length; i++, rest /= WIDTH) {
          path[i] = rest % WIDTH;
        }
        for (int i = 0; i < length; i++) {
          sums[i][path[i]] += weight(path, odds, transitions);
        }
      }
      for (int i = 0; i < length; i++) {
        for (int label = 0; label < WIDTH; label++) {
          assertEquals(sums[i][label] / Arrays.stream(sums[i]).sum(), counts[i][label], 1e-3);
        }
      }
    }
  }

  private static double weight(int[] path, double[][] odds, double[][] transitions) {
    double weight = 1;
    for (int i = 0; i <= path.length; i++) {
      int before = i == 0 ? PieceLabels.OUTSIDE : path[i - 1];
      int label = i == path.length ? PieceLabels.OUTSIDE : path[i];
      boolean allowed = Arrays.binarySearch(PREDECESSORS[label], before) >= 0;
      weight *= (allowed ? transitions[label][before] : 0) * (i < path.length ? odds[i][label] : 1);
    }
    return weight;
  }

  private static double[][] randomRows(int rows, Random random) {
    double[][] result = new double[rows][];
    Arrays.setAll(result, row -> random.doubles(WIDTH, 0.1, 3).toArray());
    return result;
  }
}
