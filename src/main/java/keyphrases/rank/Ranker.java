package keyphrases.rank;

import java.util.Map;
import keyphrases.settings.CandidateSettings.Kind;

/** One way to score a document's candidates. Implementations are thread-safe and deterministic. */
public interface Ranker {
  /** The score of a candidate that must not be given. */
  float EXCLUDED = -1;

  /** A score for each candidate: finite and not negative, or else {@link #EXCLUDED}. */
  float[] score(Evidence evidence);

  /** The candidates that suit it, unless the user chooses others. */
  default Kind candidates() {
    return Kind.PHRASES;
  }

  /** Changes with the files that it scores by. Empty if it has none. */
  default String digest() {
    return "";
  }

  /** How alike it takes two candidates to be, for the {@code diversity} setting. */
  default Similarity similarity(Evidence evidence) {
    return new Overlap(evidence);
  }

  /** What a candidate's score was made of, by name, in order of interest. */
  default Map<String, Float> explain(Evidence evidence, int candidate) {
    return Map.of();
  }
}
