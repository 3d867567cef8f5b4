package keyphrases.rank.graph;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import keyphrases.candidate.Candidates;
import keyphrases.rank.Evidence;
import keyphrases.settings.GraphSettings.Merge;

/** The scores of a document's words, from which those of its phrases are made. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record WordScores(WordNodes nodes, double[] ofNode, Merge merge) {
  float[] phrases(Candidates candidates) {
    float[] scores = new float[candidates.size()];
    for (int c = 0; c < scores.length; c++) {
      scores[c] =
          nodes.sum(ofNode, candidates, c) / (merge == Merge.MEAN ? candidates.length(c) : 1);
    }
    return scores;
  }

  /** The score of each of a candidate's words. */
  static Map<String, Float> explain(
      Evidence evidence, int candidate, Supplier<WordScores> ranking) {
    WordScores words = evidence.once(WordScores.class, ranking);
    Candidates candidates = evidence.candidates();
    Map<String, Float> parts = new LinkedHashMap<>();
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      if (words.nodes.of(i) >= 0) {
        float score = (float) words.ofNode[words.nodes.of(i)];
        parts.merge(evidence.document().word(i).lowerCase(), score, Float::sum);
      }
    }
    return parts;
  }
}
