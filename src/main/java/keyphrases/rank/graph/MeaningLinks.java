package keyphrases.rank.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import keyphrases.embedding.PhraseVectors;
import keyphrases.embedding.Vectors;

/**
 * Weighs the link between two words that meet by their vectors' cosine, however often they meet.
 */
final class MeaningLinks {
  /** What every link weighs beside that, so that a word without a vector stays in the graph. */
  private static final double FLOOR = 0.1;

  /** Only a text's most frequent words are embedded, which bounds time and memory. */
  private static final int MAX_WORDS = 2000;

  private MeaningLinks() {}

  static Links of(WordNodes nodes, Windows windows, PhraseVectors meaning, double weight) {
    int[] counts = nodes.counts();
    String[] words = nodes.words();
    int[] frequent = Best.of(counts.length, node -> counts[node], MAX_WORDS);
    float[][] vectors = new float[frequent.length][];
    int[] slots = new int[counts.length];
    Arrays.setAll(slots, node -> Arrays.binarySearch(frequent, node));
    Arrays.setAll(vectors, slot -> meaning.get(words[frequent[slot]]));
    Graph cosines = new Graph(counts.length);
    BitSet linked = new BitSet();
    windows.forEachPair(
        (a, b) -> {
          int low = Math.min(slots[a], slots[b]);
          int high = Math.max(slots[a], slots[b]);
          if (low >= 0 && !linked.get(low * vectors.length + high)) {
            linked.set(low * vectors.length + high);
            cosines.add(
                a, b, (float) weight * Math.max(0, Vectors.dot(vectors[low], vectors[high])));
          }
        });
    return Links.sum(List.of(windows.distinct(FLOOR * weight), cosines));
  }
}
