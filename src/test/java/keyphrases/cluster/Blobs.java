package keyphrases.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import keyphrases.embedding.Vectors;

/** Points in known groups: point {@code i} lies near axis {@code i % groups}. */
final class Blobs {
  private static final int DIMENSIONS = 12;

  private Blobs() {}

  static Points of(int size, int groups, double noise, Random random) {
    List<float[]> vectors = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      float[] vector = new float[DIMENSIONS];
      for (int d = 0; d < DIMENSIONS; d++) {
        vector[d] = (float) (noise * random.nextGaussian() + (d == i % groups ? 1 : 0));
      }
      vectors.add(Vectors.normalize(vector));
    }
    return Points.dense(vectors, DIMENSIONS);
  }
}
