package keyphrases.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import keyphrases.embedding.Vectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KMeansTest {

  private static double objective(Points points, int k, int[] clusterOf) {
    float[][] sums = new float[k][points.dimensions()];
    IntStream.range(0, points.size()).forEach(i -> points.add(i, 1, sums[clusterOf[i]]));
    return Arrays.stream(sums).mapToDouble(Vectors::length).sum();
  }

  /** The larger size passes that of the sample. */
  @ParameterizedTest
  @ValueSource(ints = {60, 12_000})
  void findsSeparateGroups(int size) {
    var groups = KMeans.cluster(Blobs.of(size, 6, 0.08, new Random(1)), 6, 10, 1);
    assertEquals(6, groups.size());
    for (List<Integer> group : groups) {
      assertEquals(size / 6, group.size());
      assertEquals(1, group.stream().map(point -> point % 6).distinct().count());
    }
  }

  @Test
  void reachesTheOptimumThatBruteForceFinds() {
    Random random = new Random(2);
    for (int round = 0; round < 20; round++) {
      Points points = Blobs.of(8, 2, 0.6, random);
      double optimum = 0;
      for (int code = 0; code < 6561; code++) {
        int[] clusterOf =
            Integer.toString(6561 + code, 3).chars().skip(1).map(c -> c - '0').toArray();
        optimum = Math.max(optimum, objective(points, 3, clusterOf));
      }
      int[] found = new int[points.size()];
      List<List<Integer>> clusters = KMeans.cluster(points, 3, 30, round);
      clusters.forEach(
          members -> members.forEach(point -> found[point] = clusters.indexOf(members)));
      assertEquals(optimum, objective(points, 3, found), 1e-3);
    }
  }

  @Test
  void theSeedAloneDecides() {
    Points noise = Blobs.of(300, 1, 5, new Random(3));
    assertEquals(KMeans.cluster(noise, 7, 2, 1), KMeans.cluster(noise, 7, 2, 1));
    assertNotEquals(KMeans.cluster(noise, 7, 2, 1), KMeans.cluster(noise, 7, 2, 2));
  }

  @Test
  void sparseAndDensePointsAgree() {
    Points dense = Blobs.of(90, 3, 0.1, new Random(4));
    SparsePoints sparse = new SparsePoints(dense.dimensions());
    for (int i = 0; i < dense.size(); i++) {
      sparse.append(IntStream.range(0, dense.dimensions()).toArray(), dense.get(i));
    }
    assertEquals(KMeans.cluster(dense, 3, 1, 1), KMeans.cluster(sparse, 3, 1, 1));
  }

  @Test
  void ordersClustersBySizeAndMembersByCloseness() {
    float[][] vectors = {{0, 0, 1}, {0.8f, 0.6f, 0}, {1, 0, 0}, {0.96f, -0.28f, 0}};
    assertEquals(
        List.of(List.of(2, 3, 1), List.of(0)),
        KMeans.cluster(Points.dense(List.of(vectors), 3), 2, 5, 1));
  }

  @Test
  void copiesStayTogetherAndZeroVectorsStayOut() {
    float[][] vectors = {{0.6f, 0.8f}, {0, 0}, {1, 0}, {0.6f, 0.8f}};
    assertEquals(
        List.of(List.of(0, 3), List.of(2)),
        KMeans.cluster(Points.dense(List.of(vectors), 2), 4, 5, 1));
    assertTrue(KMeans.cluster(Points.dense(List.of(new float[2]), 2), 4, 5, 1).isEmpty());
  }
}
