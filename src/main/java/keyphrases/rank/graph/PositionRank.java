package keyphrases.rank.graph;

import java.util.Map;
import keyphrases.analysis.Document;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * PositionRank (Florescu and Caragea, ACL 2017): {@link SingleRank}, whose walk restarts at a word
 * in proportion to the sum of 1 / position over its occurrences.
 *
 * <p>Three departures each did better on news. The window is 20 tokens, not 10. Positions count
 * from 5, not 1, so that the very first word does not outweigh its sentence. A phrase of more than
 * three words keeps a quarter of its score, where the paper drops it.
 */
public final class PositionRank implements Ranker {
  private static final int WINDOW = 20;
  private static final int FIRST_POSITION = 5;
  private static final int MAX_WORDS = 3;
  private static final float LONG_PHRASE_SHARE = 0.25f;

  private final WordGraph graph;

  public PositionRank(Settings settings, Resources resources) {
    graph = WordGraph.of(settings, resources, WINDOW);
  }

  @Override
  public float[] score(Evidence evidence) {
    float[] scores = words(evidence).phrases(evidence.candidates());
    for (int c = 0; c < scores.length; c++) {
      scores[c] *= evidence.candidates().length(c) > MAX_WORDS ? LONG_PHRASE_SHARE : 1;
    }
    return scores;
  }

  @Override
  public Map<String, Float> explain(Evidence evidence, int candidate) {
    return WordScores.explain(evidence, candidate, () -> words(evidence));
  }

  private WordScores words(Evidence evidence) {
    Document document = evidence.document();
    WordNodes nodes = graph.nodes(document);
    double[] prior = new double[nodes.size()];
    double total = 0;
    for (int token = 0; token < document.size(); token++) {
      if (nodes.of(token) >= 0) {
        prior[nodes.of(token)] += 1.0 / (token + FIRST_POSITION);
        total += 1.0 / (token + FIRST_POSITION);
      }
    }
    for (int node = 0; node < prior.length; node++) {
      prior[node] *= prior.length / total;
    }
    return graph.scores(nodes, RandomWalk.scores(graph.links(nodes, 1), prior, RandomWalk.ROUNDS));
  }
}
