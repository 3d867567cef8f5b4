package keyphrases.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import keyphrases.embedding.Vectors;

/**
 * Spherical K-means: groups points so that the sum of their cosines to their clusters' centres is
 * high. That sum equals the total length of the clusters' vector sums.
 *
 * <p>Each start is seeded by k-means++ and improved by Hartigan's rule: a point moves whenever that
 * raises the objective. Lloyd's rule, which asks for the nearest centre, stops much earlier on
 * sparse text, where a point draws its own centre towards itself. The starts compete on a sample,
 * and the best is then improved on all points.
 */
final class KMeans {
  private static final int MIN_SAMPLE = 5000;
  private static final int SAMPLE_PER_CLUSTER = 20;
  private static final int MAX_PASSES = 50;

  /** A pass that moves fewer than one point in this many is the last. */
  private static final int SETTLED = 1000;

  /** Less than this, in a gain or a distance, may be rounding. */
  private static final double NOISE = 1e-5;

  private final Points points;
  private final float[][] sums;
  private final double[] lengths;
  private final int[] sizes;

  /** The cluster of each point that has joined one, by the point's place in the shuffled order. */
  private int[] clusterAt = {};

  private KMeans(Points points, int clusters) {
    this.points = points;
    sums = new float[clusters][points.dimensions()];
    lengths = new double[clusters];
    sizes = new int[clusters];
  }

  /**
   * The clusters, largest first, each with the points closest to its centre first. None is empty,
   * so there are fewer than {@code k} if fewer points differ. Zero vectors join no cluster.
   */
  static List<List<Integer>> cluster(Points points, int k, int starts, long seed) {
    if (k < 1 || starts < 1) {
      throw new IllegalArgumentException("k and starts must be positive: " + k + ", " + starts);
    }
    Random random = new Random(seed);
    int[] order = shuffled(points, random);
    if (order.length == 0) {
      return List.of();
    }
    int sampleSize =
        (int) Math.min(order.length, Math.max(MIN_SAMPLE, (long) SAMPLE_PER_CLUSTER * k));
    int[] sample = Arrays.copyOf(order, sampleSize);
    KMeans best = start(points, sample, k, random);
    for (int i = 1; i < starts; i++) {
      KMeans next = start(points, sample, k, random);
      best = next.objective() > best.objective() ? next : best;
    }
    best.join(order, Arrays.stream(best.sums).map(sum -> Vectors.normalize(sum.clone())).toList());
    best.improve(order);
    return best.clusters(order);
  }

  /** The points that have a direction, in random order. */
  static int[] shuffled(Points points, Random random) {
    List<Integer> order = new ArrayList<>();
    IntStream.range(0, points.size()).filter(point -> !points.isZero(point)).forEach(order::add);
    Collections.shuffle(order, random);
    return order.stream().mapToInt(Integer::intValue).toArray();
  }

  private static KMeans start(Points points, int[] sample, int k, Random random) {
    List<float[]> seeds = seeds(points, sample, k, random);
    KMeans run = new KMeans(points, seeds.size());
    run.join(sample, seeds);
    run.improve(sample);
    return run;
  }

  /** k-means++: draws each seed in proportion to its squared distance from the earlier ones. */
  private static List<float[]> seeds(Points points, int[] sample, int k, Random random) {
    List<float[]> seeds = new ArrayList<>();
    double[] distances = new double[sample.length];
    Arrays.fill(distances, 2);
    double total = Arrays.stream(distances).sum();
    while (seeds.size() < k && total > 0) {
      int drawn = 0;
      double rest = random.nextDouble() * total;
      for (int i = 0; i < sample.length && rest >= 0; i++) {
        drawn = distances[i] > 0 ? i : drawn;
        rest -= distances[i];
      }
      float[] seed = points.get(sample[drawn]);
      seeds.add(seed);
      for (int i = 0; i < sample.length; i++) {
        double distance = 1 - points.dot(sample[i], seed);
        distances[i] = distance < NOISE ? 0 : Math.min(distances[i], distance);
      }
      distances[drawn] = 0;
      total = Arrays.stream(distances).sum();
    }
    return seeds;
  }

  /** Puts each point of {@code order} that has no cluster yet with its nearest centre. */
  private void join(int[] order, List<float[]> centres) {
    int joined = clusterAt.length;
    clusterAt = Arrays.copyOf(clusterAt, order.length);
    for (int at = joined; at < order.length; at++) {
      // Where no centre is nearer than another, as is common in a sparse space, take turns.
      int nearest = at % centres.size();
      float highest = points.dot(order[at], centres.get(nearest));
      for (int cluster = 0; cluster < centres.size(); cluster++) {
        float cosine = points.dot(order[at], centres.get(cluster));
        if (cosine > highest) {
          highest = cosine;
          nearest = cluster;
        }
      }
      clusterAt[at] = nearest;
      sizes[nearest]++;
      points.add(order[at], 1, sums[nearest]);
    }
  }

  private void improve(int[] order) {
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      Arrays.setAll(lengths, cluster -> Vectors.length(sums[cluster]));
      int moves = 0;
      for (int at = 0; at < order.length; at++) {
        int target = move(order[at], clusterAt[at]);
        moves += target == clusterAt[at] ? 0 : 1;
        clusterAt[at] = target;
      }
      if (moves <= order.length / SETTLED) {
        return;
      }
    }
  }

  /** Moves the point to where it adds most to the objective, and returns that cluster. */
  private int move(int point, int from) {
    if (sizes[from] == 1) {
      return from;
    }
    double shrunk = lengthWith(point, -1, from);
    int target = from;
    double highestGain = lengths[from] - shrunk + NOISE;
    for (int cluster = 0; cluster < sums.length; cluster++) {
      double gain = cluster == from ? 0 : lengthWith(point, 1, cluster) - lengths[cluster];
      if (cluster != from && gain > highestGain) {
        highestGain = gain;
        target = cluster;
      }
    }
    if (target != from) {
      lengths[from] = shrunk;
      lengths[target] += highestGain;
      sizes[from]--;
      sizes[target]++;
      points.add(point, -1, sums[from]);
      points.add(point, 1, sums[target]);
    }
    return target;
  }

  /** The length of a cluster's sum once the point is added (sign 1) or taken away (sign -1). */
  private double lengthWith(int point, int sign, int cluster) {
    double length = lengths[cluster];
    return Math.sqrt(
        Math.max(0, length * length + 2 * sign * points.dot(point, sums[cluster]) + 1));
  }

  private double objective() {
    return Arrays.stream(lengths).sum();
  }

  private List<List<Integer>> clusters(int[] order) {
    List<List<Integer>> members = new ArrayList<>();
    for (float[] sum : sums) {
      Vectors.normalize(sum);
      members.add(new ArrayList<>());
    }
    float[] cosines = new float[points.size()];
    for (int at = 0; at < order.length; at++) {
      members.get(clusterAt[at]).add(order[at]);
      cosines[order[at]] = points.dot(order[at], sums[clusterAt[at]]);
    }
    Comparator<Integer> closestFirst =
        Comparator.<Integer>comparingDouble(point -> -cosines[point])
            .thenComparingInt(point -> point);
    return members.stream()
        .filter(group -> !group.isEmpty())
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .map(group -> group.stream().sorted(closestFirst).toList())
        .toList();
  }
}
