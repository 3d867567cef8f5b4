package keyphrases.rank.graph;

import java.util.Arrays;

/**
 * Which words of a text stand near each other. The links are read off the text in each round and
 * never stored, so memory follows the text's length, however many pairs it has. Not thread-safe.
 */
final class Windows {
  /** Takes two different nodes that share a window. */
  interface PairConsumer {
    void accept(int a, int b);
  }

  private final int nodes;

  /** The tokens that are nodes, called places, in text order. */
  private final int places;

  /** By place: its node, and the places from {@code first} to before {@code last} near it. */
  private final int[] node;

  private final int[] first;
  private final int[] last;

  /** Two tokens are near if they stand fewer than {@code window} tokens apart. */
  Windows(int[] nodeOfToken, int nodes, int window) {
    this.nodes = nodes;
    int[] tokens = new int[nodeOfToken.length];
    int count = 0;
    for (int token = 0; token < nodeOfToken.length; token++) {
      tokens[count] = token;
      count += nodeOfToken[token] >= 0 ? 1 : 0;
    }
    places = count;
    node = new int[places];
    first = new int[places];
    last = new int[places];
    for (int place = 0, from = 0, to = 0; place < places; place++) {
      while (tokens[place] - tokens[from] >= window) {
        from++;
      }
      while (to < places && tokens[to] - tokens[place] < window) {
        to++;
      }
      node[place] = nodeOfToken[tokens[place]];
      first[place] = from;
      last[place] = to;
    }
  }

  /** Each meeting of two different nodes, once. */
  void forEachPair(PairConsumer consumer) {
    for (int place = 0; place < places; place++) {
      for (int other = first[place]; other < place; other++) {
        if (node[other] != node[place]) {
          consumer.accept(node[other], node[place]);
        }
      }
    }
  }

  /** Links that weigh {@code weight} for each meeting. */
  Links counted(double weight) {
    return new Counted(weight);
  }

  /** Links that weigh {@code weight}, however often their words meet. */
  Links distinct(double weight) {
    return new Distinct(weight);
  }

  /** A window's sum is the difference of two running sums, so a wide one costs nothing more. */
  private final class Counted implements Links {
    private final double weight;
    private final double[] sums = new double[places + 1];

    /** By place: how often its own node is in its window. A node is not linked to itself. */
    private final byte[] repeats = new byte[places];

    Counted(double weight) {
      this.weight = weight;
      int[] inWindow = new int[nodes];
      for (int place = 0, from = 0, to = 0; place < places; place++) {
        while (from < first[place]) {
          inWindow[node[from++]]--;
        }
        while (to < last[place]) {
          inWindow[node[to++]]++;
        }
        repeats[place] = (byte) inWindow[node[place]];
      }
    }

    @Override
    public int nodes() {
      return nodes;
    }

    @Override
    public void spread(double[] from, double[] to) {
      double sum = 0;
      for (int place = 0; place < places; place++) {
        sum += from[node[place]];
        sums[place + 1] = sum;
      }
      for (int place = 0; place < places; place++) {
        double own = Byte.toUnsignedInt(repeats[place]) * from[node[place]];
        to[node[place]] += weight * (sums[last[place]] - sums[first[place]] - own);
      }
    }
  }

  /** Visits the places of one node at a time, and marks each neighbour as it is met. */
  private final class Distinct implements Links {
    private final double weight;
    private final int[] firstPlace = new int[nodes];
    private final int[] nextPlace = new int[places];
    private final int[] metBy = new int[nodes];

    Distinct(double weight) {
      this.weight = weight;
      Arrays.fill(firstPlace, -1);
      for (int place = places - 1; place >= 0; place--) {
        nextPlace[place] = firstPlace[node[place]];
        firstPlace[node[place]] = place;
      }
    }

    @Override
    public int nodes() {
      return nodes;
    }

    @Override
    public void spread(double[] from, double[] to) {
      Arrays.fill(metBy, -1);
      for (int v = 0; v < nodes; v++) {
        metBy[v] = v;
        for (int place = firstPlace[v]; place >= 0; place = nextPlace[place]) {
          for (int other = first[place]; other < last[place]; other++) {
            if (metBy[node[other]] != v) {
              metBy[node[other]] = v;
              to[v] += weight * from[node[other]];
            }
          }
        }
      }
    }
  }
}
