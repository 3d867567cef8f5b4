package keyphrases.analysis.tagger;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;

/** An OpenNLP model of any trainer, as weights whose largest sum gives the model's best outcome. */
final class TaggerWeights {
  /** The feature that every token has. */
  static final String BIAS = "def";

  /** What OpenNLP's naive Bayes adds to each count. */
  private static final double SMOOTHING = 0.05;

  private TaggerWeights() {}

  /** By the feature's name. */
  @SuppressWarnings("unchecked")
  static Map<String, Context> of(AbstractModel model) {
    Map<String, Context> stored = (Map<String, Context>) model.getDataStructures()[1];
    return switch (model.getModelType()) {
      case Maxent, MaxentQn, Perceptron -> stored;
      case NaiveBayes -> logProbabilities(stored, model.getNumOutcomes());
    };
  }

  /** Naive Bayes stores how often each feature came with each outcome. */
  private static Map<String, Context> logProbabilities(Map<String, Context> counts, int outcomes) {
    double[] totals = new double[outcomes];
    counts.values().forEach(feature -> addTo(totals, feature));
    int[] everyOutcome = IntStream.range(0, outcomes).toArray();
    double smoothingOfAll = SMOOTHING * counts.size();
    Map<String, Context> weights = new HashMap<>();
    counts.forEach(
        (name, feature) -> {
          double[] row = new double[outcomes];
          addTo(row, feature);
          Arrays.setAll(row, o -> Math.log((row[o] + SMOOTHING) / (totals[o] + smoothingOfAll)));
          weights.put(name, new Context(everyOutcome, row));
        });
    double[] bias = Arrays.stream(totals).map(Math::log).toArray();
    Context withoutPrior = weights.put(BIAS, new Context(everyOutcome, bias));
    if (withoutPrior != null) {
      addTo(bias, withoutPrior);
    }
    return weights;
  }

  private static void addTo(double[] sums, Context feature) {
    for (int i = 0; i < feature.getOutcomes().length; i++) {
      sums[feature.getOutcomes()[i]] += feature.getParameters()[i];
    }
  }
}
