package keyphrases.rank.graph;

import java.util.Map;
import java.util.function.Function;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;

/** Ranks phrases by the scores that an algorithm gives their words. */
record WordRanker(Function<Evidence, WordScores> words) implements Ranker {
  @Override
  public float[] score(Evidence evidence) {
    return words.apply(evidence).phrases(evidence.candidates());
  }

  @Override
  public Map<String, Float> explain(Evidence evidence, int candidate) {
    return WordScores.explain(evidence, candidate, () -> words.apply(evidence));
  }
}
