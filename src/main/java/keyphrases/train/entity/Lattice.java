package keyphrases.train.entity;

import static keyphrases.entity.PieceLabels.OUTSIDE;

import java.util.Arrays;
import keyphrases.entity.PieceLabels;

/** The forward-backward algorithm, which finds how likely each piece is to have each label. */
final class Lattice {
  private static final double NEGLIGIBLE = 1e-5;

  private final int width;
  private final int[][] predecessors;

  Lattice(PieceLabels labels) {
    width = labels.size();
    predecessors = labels.predecessors();
  }

  /**
   * Adds the expected counts, times a sign.
   *
   * @param odds by piece and label: the exponential of its score, or 0 to forbid it
   * @param transitionOdds likewise, by label and the label before it
   */
  void addExpected(
      double[][] odds,
      double[][] transitionOdds,
      int sign,
      float[][] labelCounts,
      float[][] transitionCounts) {
    int length = odds.length;
    // Row i + 1 is for piece i. The rows at both ends are outside all names.
    double[][] forward = new double[length + 2][width];
    double[] edge = new double[width];
    edge[OUTSIDE] = 1;
    forward[0][OUTSIDE] = 1;
    double[] scales = new double[length + 2];
    for (int row = 1; row <= length + 1; row++) {
      double[] own = row <= length ? odds[row - 1] : edge;
      double total = 0;
      for (int label = 0; label < width; label++) {
        if (own[label] > 0) {
          double sum = 0;
          for (int before : predecessors[label]) {
            sum += forward[row - 1][before] * transitionOdds[label][before];
          }
          forward[row][label] = sum * own[label];
          total += forward[row][label];
        }
      }
      scales[row] = 1 / total;
      for (int label = 0; label < width; label++) {
        forward[row][label] *= scales[row];
      }
    }
    double[] backward = edge.clone();
    double[] earlier = new double[width];
    for (int row = length + 1; row >= 1; row--) {
      double[] own = row <= length ? odds[row - 1] : edge;
      Arrays.fill(earlier, 0);
      for (int label = 0; label < width; label++) {
        double likelihood = forward[row][label] * backward[label];
        if (likelihood > NEGLIGIBLE) {
          if (row <= length) {
            labelCounts[row - 1][label] += (float) (sign * likelihood);
          }
          double onward = own[label] * backward[label] * scales[row];
          for (int before : predecessors[label]) {
            double way = transitionOdds[label][before] * onward;
            earlier[before] += way;
            transitionCounts[label][before] += (float) (sign * forward[row - 1][before] * way);
          }
        }
      }
      System.arraycopy(earlier, 0, backward, 0, width);
    }
  }
}
