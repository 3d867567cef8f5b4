package keyphrases.train.entity;

import static keyphrases.entity.PieceFeatures.REACH;
import static keyphrases.entity.PieceFeatures.WINDOW;
import static keyphrases.entity.PieceLabels.OUTSIDE;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import keyphrases.entity.PieceLabels;
import org.jspecify.annotations.Nullable;

/**
 * Fits a conditional random field by stochastic gradient descent, with AdaGrad's step for each
 * feature. Where a corpus leaves some types unmarked, it sums over all labellings that agree with
 * the corpus. The same examples give the same weights on any machine.
 */
final class Descent {
  private static final int EPOCHS = 12;
  private static final float STEP = 0.15f;

  /** Before this epoch small weights are dropped for good, and the others then make up for them. */
  private static final int PRUNING_EPOCH = 9;

  private static final float MIN_WEIGHT = 0.08f;

  /** Hiding features at random makes the model learn from context as well as from known names. */
  private static final float DROPOUT = 0.25f;

  /** A missed name must lose by this margin, which makes up for how rare names are. */
  private static final float MISS_COST = 1.25f;

  /** A piece whose labels are this nearly right teaches nothing. */
  private static final float SETTLED = 0.02f;

  private static final int MAX_LOG_ODDS = 40;

  private final int width;
  private final Lattice lattice;
  private final SplittableRandom random = new SplittableRandom(1);

  /** By feature: a weight for each label, then the sum of its squared gradients. Null if unused. */
  private final float[] @Nullable [] weights;

  /** Likewise, by label and the label before it. */
  private final float[][] transitions;

  private final double[][] transitionOdds;
  private final IntArrayList active = new IntArrayList();
  private boolean pruned;

  Descent(PieceLabels labels, int features) {
    width = labels.size();
    lattice = new Lattice(labels);
    weights = new float[features][];
    transitions = new float[width][width + 1];
    transitionOdds = new double[width][width];
    for (double[] row : transitionOdds) {
      Arrays.fill(row, 1);
    }
  }

  void fit(List<TrainingSentence> examples, EntityTrainer.Listener listener) {
    List<TrainingSentence> order = new ArrayList<>(examples);
    Random shuffler = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      if (epoch == PRUNING_EPOCH) {
        prune();
      }
      Collections.shuffle(order, shuffler);
      for (TrainingSentence example : order) {
        learn(example, STEP * Math.min(1, 2f * (EPOCHS - epoch) / EPOCHS));
      }
      listener.update(epoch + 1, EPOCHS);
    }
  }

  private void prune() {
    pruned = true;
    for (float[] row : weights) {
      for (int label = 0; row != null && label < width; label++) {
        row[label] = Math.abs(row[label]) < MIN_WEIGHT ? 0 : row[label];
      }
    }
  }

  /** A feature's weight for a label, on the scale at which no feature is hidden. */
  float weight(int feature, int label) {
    float[] row = weights[feature];
    return row == null ? 0 : row[label] * (1 - DROPOUT);
  }

  float transition(int before, int label) {
    return transitions[label][before];
  }

  private void learn(TrainingSentence example, float step) {
    int length = example.labels().length;
    int[] firstActive = new int[length + 1];
    double[][] odds = new double[length][];
    active.elementsCount = 0;
    for (int i = 0; i < length; i++) {
      for (int slot = 0; slot < WINDOW; slot++) {
        int neighbour = i + slot - REACH;
        if (neighbour >= 0 && neighbour < length) {
          activate(example.spellings()[neighbour][slot]);
        }
      }
      activate(example.contexts()[i]);
      firstActive[i + 1] = active.size();
      odds[i] = odds(firstActive[i], example.labels()[i] == OUTSIDE ? 0 : MISS_COST);
    }
    float[][] gradients = new float[length][width];
    float[][] transitionGradients = new float[width][width];
    lattice.addExpected(odds, transitionOdds, 1, gradients, transitionGradients);
    forbidWrongLabels(example, odds);
    lattice.addExpected(odds, transitionOdds, -1, gradients, transitionGradients);

    for (int i = 0; i < length; i++) {
      float squares = squares(gradients[i]);
      for (int k = firstActive[i]; k < firstActive[i + 1] && squares > SETTLED * SETTLED; k++) {
        float[] row = weights[active.get(k)];
        if (row == null) {
          row = new float[width + 1];
          weights[active.get(k)] = row;
        }
        descend(row, gradients[i], squares, step);
      }
    }
    for (int label = 0; label < width; label++) {
      float squares = squares(transitionGradients[label]);
      if (squares > SETTLED * SETTLED) {
        descend(transitions[label], transitionGradients[label], squares, step);
        for (int before = 0; before < width; before++) {
          transitionOdds[label][before] = StrictMath.exp(transitions[label][before]);
        }
      }
    }
  }

  private void activate(int[] features) {
    for (int feature : features) {
      if (random.nextInt() >>> 16 >= DROPOUT * (1 << 16)) {
        active.add(feature);
      }
    }
  }

  /** The odds of each label by the features from {@code first} on. */
  private double[] odds(int first, float bonusOutside) {
    float[] scores = new float[width];
    scores[OUTSIDE] = bonusOutside;
    for (int k = first; k < active.size(); k++) {
      float[] row = weights[active.get(k)];
      for (int label = 0; row != null && label < width; label++) {
        scores[label] += row[label];
      }
    }
    double[] odds = new double[width];
    for (int label = 0; label < width; label++) {
      float lead = scores[label] - scores[OUTSIDE];
      odds[label] = StrictMath.exp(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, lead)));
    }
    return odds;
  }

  private void forbidWrongLabels(TrainingSentence example, double[][] odds) {
    for (int i = 0; i < odds.length; i++) {
      int right = example.labels()[i];
      for (int label = 0; label < width; label++) {
        if (label != right && !(right == OUTSIDE && example.unmarked()[label])) {
          odds[i][label] = 0;
        }
      }
    }
  }

  private static float squares(float[] gradient) {
    float sum = 0;
    for (float part : gradient) {
      sum += part * part;
    }
    return sum;
  }

  private void descend(float[] row, float[] gradient, float squares, float step) {
    row[width] += squares;
    float rate = step / (float) Math.sqrt(1 + row[width]);
    for (int label = 0; label < width; label++) {
      row[label] -= pruned && row[label] == 0 ? 0 : rate * gradient[label];
    }
  }
}
