package keyphrases.rank.graph;

import java.util.Arrays;

/** PageRank: S(v) = (1 - d) p(v) + d Σ S(u) w(u,v) / degree(u), with d = 0.85. */
public final class RandomWalk {
  /** Enough to converge: each round shrinks the error to 85% or less. */
  static final int ROUNDS = 40;

  static final double DAMPING = 0.85;

  /** The walk stops early once the mean score moves less than this. */
  static final double TOLERANCE = 1e-3;

  private RandomWalk() {}

  /** With the same prior for all nodes. Scores then average 1 where no node is isolated. */
  public static double[] scores(Links graph, int rounds) {
    double[] prior = new double[graph.nodes()];
    Arrays.fill(prior, 1);
    return scores(graph, prior, rounds);
  }

  /** With a prior that averages 1. */
  static double[] scores(Links graph, double[] prior, int rounds) {
    int nodes = graph.nodes();
    double[] perWeight = graph.degrees();
    for (int v = 0; v < nodes; v++) {
      perWeight[v] = perWeight[v] > 0 ? DAMPING / perWeight[v] : 0;
    }
    double[] scores = prior.clone();
    double[] next = new double[nodes];
    double[] outflow = new double[nodes];
    for (int round = 0; round < rounds; round++) {
      for (int v = 0; v < nodes; v++) {
        outflow[v] = scores[v] * perWeight[v];
        next[v] = (1 - DAMPING) * prior[v];
      }
      graph.spread(outflow, next);
      double moved = 0;
      for (int v = 0; v < nodes; v++) {
        // A step that stops short has the same limit, and keeps short chains from oscillating.
        double step = perWeight[v] == 0 ? next[v] - scores[v] : 0.75 * (next[v] - scores[v]);
        moved += Math.abs(step);
        scores[v] += step;
      }
      if (moved < TOLERANCE * nodes) {
        break;
      }
    }
    return scores;
  }
}
