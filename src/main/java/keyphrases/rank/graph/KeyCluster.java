package keyphrases.rank.graph;

import java.util.Arrays;
import java.util.Map;
import keyphrases.memory.Claim;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * KeyCluster (Liu, Li, Zheng and Sun, EMNLP 2009): clusters the words by how related they are, and
 * keeps the noun phrases that hold a cluster's exemplar, its most central word.
 *
 * <p>Two words that occur a and b times, and meet m times within 10 tokens, are related by m / (1 +
 * √(ab)). Clusters merge by average linkage down to 0.6, where the paper fixes their number, and
 * only a text's 2,000 most frequent words take part. The paper ranks nothing: here an exemplar
 * scores the tokens of its cluster, and a phrase the sum of its exemplars.
 */
public final class KeyCluster implements Ranker {
  /** Two words that meet only once stay apart. */
  private static final float CUT = 0.6f;

  private final WordGraph graph;

  public KeyCluster(Settings settings, Resources resources) {
    graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
  }

  @Override
  public float[] score(Evidence evidence) {
    float[] scores = words(evidence).phrases(evidence.candidates());
    for (int c = 0; c < scores.length; c++) {
      scores[c] = scores[c] > 0 ? scores[c] : EXCLUDED;
    }
    return scores;
  }

  @Override
  public Map<String, Float> explain(Evidence evidence, int candidate) {
    return WordScores.explain(evidence, candidate, () -> words(evidence));
  }

  private WordScores words(Evidence evidence) {
    WordNodes nodes = graph.nodes(evidence.document());
    Windows windows = nodes.windows(graph.window());
    int[] counts = nodes.counts();
    int[] clusters = clusters(windows, counts, evidence.document().claim());
    int[] meetings = new int[counts.length];
    windows.forEachPair(
        (a, b) -> {
          if (clusters[a] == clusters[b]) {
            meetings[a]++;
            meetings[b]++;
          }
        });
    int[] exemplars = new int[counts.length];
    int[] tokens = new int[counts.length];
    for (int node = 0; node < counts.length; node++) {
      int cluster = clusters[node];
      if (cluster >= 0) {
        boolean central = tokens[cluster] == 0 || meetings[node] > meetings[exemplars[cluster]];
        exemplars[cluster] = central ? node : exemplars[cluster];
        tokens[cluster] += counts[node];
      }
    }
    double[] scores = new double[counts.length];
    for (int cluster = 0; cluster < tokens.length; cluster++) {
      scores[exemplars[cluster]] += tokens[cluster];
    }
    return graph.scores(nodes, scores);
  }

  /** Each node's cluster, or -1 if it is too rare to take part. */
  private static int[] clusters(Windows windows, int[] counts, Claim claim) {
    int[] frequent = Best.of(counts.length, node -> counts[node], AverageLinkage.MAX_ITEMS);
    int[] items = new int[counts.length];
    Arrays.setAll(items, node -> Arrays.binarySearch(frequent, node));
    AverageLinkage linkage = new AverageLinkage(frequent.length, claim);
    windows.forEachPair(
        (a, b) -> {
          if (items[a] >= 0 && items[b] >= 0) {
            linkage.add(
                items[a], items[b], 1 / (1 + (float) Math.sqrt((double) counts[a] * counts[b])));
          }
        });
    int[] clusters = linkage.clusters(CUT);
    return Arrays.stream(items).map(item -> item < 0 ? -1 : clusters[item]).toArray();
  }
}
