package keyphrases.rank.graph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import keyphrases.memory.Claim;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** Each fast structure against the plainest code for its job, on seeded random input. */
class PlainTwinsTest {
  private static final int TRIALS = 25;

  private final Random random;
  private final int nodes;
  private final int window;
  private final int[] tokens;

  /** How often each two nodes meet. */
  private final double[][] meetings;

  PlainTwinsTest(RepetitionInfo trial) {
    random = new Random(trial.getCurrentRepetition());
    nodes = 1 + random.nextInt(trial.getCurrentRepetition() * 2);
    window = trial.getCurrentRepetition() % 4 == 1 ? 100 : 2 + random.nextInt(9);
    tokens = random.ints(random.nextInt(300), -1, nodes).toArray();
    meetings = new double[nodes][nodes];
    for (int i = 0; i < tokens.length; i++) {
      for (int j = 0; j < tokens.length; j++) {
        if (Math.abs(i - j) < window && Math.min(tokens[i], tokens[j]) >= 0) {
          meetings[tokens[i]][tokens[j]] += tokens[i] == tokens[j] ? 0 : 1;
        }
      }
    }
  }

  private void assertLinks(double[][] weights, double factor, Links links) {
    double[] from = random.doubles(nodes).toArray();
    double[] expected = new double[nodes];
    Arrays.setAll(
        expected,
        v -> IntStream.range(0, nodes).mapToDouble(u -> factor * weights[u][v] * from[u]).sum());
    double[] to = new double[nodes];
    links.spread(from, to);
    assertArrayEquals(expected, to, 1e-8);
  }

  @RepeatedTest(TRIALS)
  void links() {
    Windows windows = new Windows(tokens, nodes, window);
    Graph graph = new Graph(nodes);
    windows.forEachPair((a, b) -> graph.add(a, b, 1));
    assertLinks(meetings, 1, graph);
    assertLinks(meetings, 0.3, windows.counted(0.3));
    assertLinks(meetings, 1.5, Links.sum(List.of(graph, windows.counted(0.5))));
    double[][] met = new double[nodes][];
    Arrays.setAll(met, u -> Arrays.stream(meetings[u]).map(Math::signum).toArray());
    assertLinks(met, 0.3, windows.distinct(0.3));
  }

  @RepeatedTest(TRIALS)
  void walks() {
    Links links = new Windows(tokens, nodes, window).counted(1);
    assertArrayEquals(walk(200, false), RandomWalk.scores(links, RandomWalk.ROUNDS), 0.03);
    assertArrayEquals(walk(10, true), DivRank.walk(links, 10), 1e-6);
  }

  /** Writes out each round's matrix of steps. */
  private double[] walk(int rounds, boolean reinforced) {
    double[] scores = new double[nodes];
    Arrays.fill(scores, 1);
    for (int round = 0; round < rounds; round++) {
      double[] next = new double[nodes];
      Arrays.fill(next, 0.15);
      for (int u = 0; u < nodes; u++) {
        double degree = Arrays.stream(meetings[u]).sum();
        double[] steps = meetings[u].clone();
        for (int v = 0; v < nodes && reinforced; v++) {
          steps[v] = (u == v ? 0.75 : 0.25 * meetings[u][v] / degree) * scores[v];
        }
        double total = Arrays.stream(steps).sum();
        for (int v = 0; v < nodes && degree > 0; v++) {
          next[v] += 0.85 * scores[u] * steps[v] / total;
        }
      }
      scores = next;
    }
    return scores;
  }

  @RepeatedTest(TRIALS)
  void averageLinkage() {
    float[][] similarity = new float[nodes][nodes];
    AverageLinkage linkage = new AverageLinkage(nodes, Claim.UNLIMITED);
    List<List<Integer>> clusters = new ArrayList<>();
    for (int a = 0; a < nodes; a++) {
      clusters.add(new ArrayList<>(List.of(a)));
      for (int b = 0; b < a; b++) {
        similarity[a][b] = similarity[b][a] = random.nextInt(3) == 0 ? random.nextFloat() : 0;
        linkage.add(a, b, similarity[a][b]);
      }
    }
    float cut = 0.05f + random.nextFloat() / 2;
    while (mergeBestPair(clusters, similarity, cut)) {
      // Until none is close enough.
    }
    int[] expected = new int[nodes];
    clusters.forEach(
        cluster -> cluster.forEach(item -> expected[item] = clusters.indexOf(cluster)));
    assertArrayEquals(expected, linkage.clusters(cut));
  }

  private static boolean mergeBestPair(
      List<List<Integer>> clusters, float[][] similarity, double cut) {
    int[] pair = null;
    double best = cut;
    for (int i = 0; i < clusters.size(); i++) {
      for (int j = i + 1; j < clusters.size(); j++) {
        double mean = 0;
        for (int a : clusters.get(i)) {
          for (int b : clusters.get(j)) {
            mean += (double) similarity[a][b] / clusters.get(i).size() / clusters.get(j).size();
          }
        }
        if (mean >= best) {
          best = mean;
          pair = new int[] {i, j};
        }
      }
    }
    return pair != null && clusters.get(pair[0]).addAll(clusters.remove(pair[1]));
  }

  @RepeatedTest(TRIALS)
  void best() {
    int[] sorted =
        IntStream.range(0, tokens.length)
            .boxed()
            .sorted(Comparator.comparing(i -> -tokens[i]))
            .limit(window)
            .mapToInt(i -> i)
            .sorted()
            .toArray();
    assertArrayEquals(sorted, Best.of(tokens.length, i -> tokens[i] + 1, window));
  }
}
