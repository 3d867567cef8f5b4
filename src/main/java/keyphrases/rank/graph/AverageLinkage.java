package keyphrases.rank.graph;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import keyphrases.memory.Claim;

/**
 * Agglomerative clustering: two clusters are as similar as the mean of all pairs across them. It
 * follows chains of nearest neighbours, which gives what merging the best pair each time does, in
 * quadratic time. Not thread-safe, and good for one use.
 */
final class AverageLinkage {
  /** The matrix then takes 16 MB. Callers cluster only their most frequent items. */
  static final int MAX_ITEMS = 2000;

  private final int items;
  private final float[][] similarities;

  /** By the first item of a cluster that may still merge: its size. For other items 0. */
  private final int[] sizes;

  private final int[] mergedInto;

  AverageLinkage(int items, Claim claim) {
    claim.borrow((long) Float.BYTES * items * items);
    this.items = items;
    similarities = new float[items][items];
    sizes = new int[items];
    Arrays.fill(sizes, 1);
    mergedInto = new int[items];
    Arrays.setAll(mergedInto, item -> item);
  }

  /** Adds to the similarity of two different items, which starts at 0. */
  void add(int a, int b, float similarity) {
    similarities[a][b] += similarity;
    similarities[b][a] += similarity;
  }

  /**
   * Merges until no two clusters are at least as similar as {@code cut}, which is positive.
   *
   * @return each item's cluster, numbered from 0 in order of their first items
   */
  int[] clusters(float cut) {
    IntArrayList chain = new IntArrayList();
    for (int start = 0; start < items; start++) {
      while (sizes[start] > 0) {
        if (chain.isEmpty()) {
          chain.add(start);
        }
        step(chain, cut);
      }
    }
    int[] clusters = new int[items];
    for (int item = 0, count = 0; item < items; item++) {
      clusters[item] = mergedInto[item] == item ? count++ : clusters[mergedInto[item]];
    }
    return clusters;
  }

  private void step(IntArrayList chain, float cut) {
    int last = chain.get(chain.size() - 1);
    int previous = chain.size() > 1 ? chain.get(chain.size() - 2) : -1;
    // A tie goes to the previous cluster, or the chain could run in a circle.
    int nearest = previous;
    float[] row = similarities[last];
    float best = previous < 0 ? Math.nextDown(cut) : row[previous];
    for (int other = 0; other < items; other++) {
      if (row[other] > best && sizes[other] > 0 && other != last) {
        nearest = other;
        best = row[other];
      }
    }
    if (nearest < 0) {
      // Merging others only averages their similarities, so this cluster is final.
      sizes[last] = 0;
      chain.clear();
    } else if (nearest == previous) {
      merge(Math.min(last, previous), Math.max(last, previous));
      chain.resize(chain.size() - 2);
    } else {
      chain.add(nearest);
    }
  }

  private void merge(int first, int second) {
    double total = sizes[first] + sizes[second];
    for (int other = 0; other < items; other++) {
      float a = similarities[first][other];
      float b = similarities[second][other];
      if (a != b) {
        float mean = (float) ((sizes[first] * (double) a + sizes[second] * (double) b) / total);
        similarities[first][other] = mean;
        similarities[other][first] = mean;
      }
    }
    sizes[first] += sizes[second];
    sizes[second] = 0;
    mergedInto[second] = first;
  }
}
