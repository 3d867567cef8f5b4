package keyphrases.rank.graph;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;

/** Weighted, undirected links between nodes that are numbered from 0. Not thread-safe. */
final class Graph implements Links {

  private final int nodes;
  private final LongIntHashMap linkByEnds;

  /** Link {@code i} joins nodes {@code ends[2i]} and {@code ends[2i + 1]}. */
  private final IntArrayList ends;

  private final FloatArrayList weights;

  Graph(int nodes) {
    this(nodes, nodes);
  }

  Graph(int nodes, int expectedLinks) {
    this.nodes = nodes;
    linkByEnds = new LongIntHashMap(expectedLinks);
    ends = new IntArrayList(2 * expectedLinks);
    weights = new FloatArrayList(expectedLinks);
  }

  @Override
  public int nodes() {
    return nodes;
  }

  /** Adds to the weight of a link. A node is never linked to itself. */
  void add(int a, int b, float weight) {
    if (a != b) {
      int link = link(a, b);
      weights.buffer[link] += weight;
    }
  }

  private int link(int a, int b) {
    long key = (long) Math.min(a, b) << 32 | Math.max(a, b);
    int slot = linkByEnds.indexOf(key);
    if (linkByEnds.indexExists(slot)) {
      return linkByEnds.indexGet(slot);
    }
    linkByEnds.indexInsert(slot, key, weights.size());
    ends.add(a, b);
    weights.add(0);
    return weights.size() - 1;
  }

  @Override
  public void spread(double[] from, double[] to) {
    for (int link = 0; link < weights.size(); link++) {
      int a = ends.buffer[2 * link];
      int b = ends.buffer[2 * link + 1];
      to[a] += from[b] * weights.buffer[link];
      to[b] += from[a] * weights.buffer[link];
    }
  }
}
