package keyphrases.rank.graph;

import java.util.Arrays;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * DivRank (Mei, Guo and Radev, KDD 2010) on the graph of {@link SingleRank}: a walk that favours
 * the words that already score well, so that a central word absorbs the score of those around it.
 *
 * <p>The plain step p0 follows a link with probability α = 0.25, and otherwise stays. Each round
 * gives S'(v) = 1 - d + d Σ S(u) p0(u,v) S(v) / D(u), where D(u) = Σ p0(u,x) S(x). This is the
 * paper's pointwise variant. It stops after 10 rounds: later ones leave a few words with nearly all
 * the score, and phrases suffer.
 */
public final class DivRank {
  private static final double MOVE = 0.25;
  private static final int ROUNDS = 10;

  private DivRank() {}

  public static Ranker create(Settings settings, Resources resources) {
    WordGraph graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    return new WordRanker(evidence -> words(graph, evidence));
  }

  private static WordScores words(WordGraph graph, Evidence evidence) {
    WordNodes nodes = graph.nodes(evidence.document());
    return graph.scores(nodes, walk(graph.links(nodes, 1), ROUNDS));
  }

  static double[] walk(Links links, int rounds) {
    int nodes = links.nodes();
    double[] degrees = links.degrees();
    double[] scores = new double[nodes];
    Arrays.fill(scores, 1);
    double[] around = new double[nodes];
    double[] outflow = new double[nodes];
    double[] inflow = new double[nodes];
    for (int round = 0; round < rounds; round++) {
      Arrays.fill(around, 0);
      links.spread(scores, around);
      for (int u = 0; u < nodes; u++) {
        // As in the plain walk, an isolated word keeps only its prior.
        double step = degrees[u] > 0 ? MOVE / degrees[u] : 0;
        double share = scores[u] / ((1 - MOVE) * scores[u] + step * around[u]);
        outflow[u] = share * step;
        inflow[u] = degrees[u] > 0 ? share * (1 - MOVE) : 0;
      }
      links.spread(outflow, inflow);
      for (int v = 0; v < nodes; v++) {
        scores[v] = 1 - RandomWalk.DAMPING + RandomWalk.DAMPING * inflow[v] * scores[v];
      }
    }
    return scores;
  }
}
