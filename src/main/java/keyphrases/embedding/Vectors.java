package keyphrases.embedding;

import java.util.List;
import org.apache.lucene.util.VectorUtil;

/** Arithmetic on dense vectors. */
public final class Vectors {
  private Vectors() {}

  /** For vectors of length 1 this is their cosine. */
  public static float dot(float[] a, float[] b) {
    return VectorUtil.dotProduct(a, b);
  }

  /**
   * Copies of vectors of length 1, turned away from the direction that they all share, so that what
   * tells them apart counts. Zero vectors stay zero.
   */
  public static List<float[]> centred(List<float[]> vectors, int dimensions) {
    long directed = vectors.stream().filter(vector -> length(vector) > 0).count();
    float[] sum = new float[dimensions];
    vectors.forEach(vector -> add(vector, 1, sum));
    List<float[]> copies = vectors.stream().map(float[]::clone).toList();
    for (float[] copy : copies) {
      if (length(copy) > 0) {
        // A trace of the mean stays, or a vector that equals it would have no direction left.
        add(sum, -0.99f / directed, copy);
        normalize(copy);
      }
    }
    return copies;
  }

  public static void add(float[] vector, float weight, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * vector[i];
    }
  }

  /** Scales the vector, in place, to length 1. A zero vector stays as it is. */
  public static float[] normalize(float[] vector) {
    double length = length(vector);
    for (int i = 0; length > 0 && i < vector.length; i++) {
      vector[i] = (float) (vector[i] / length);
    }
    return vector;
  }

  /** In double precision, where no float's square overflows. */
  public static double length(float[] vector) {
    double squares = 0;
    for (double value : vector) {
      squares += value * value;
    }
    return Math.sqrt(squares);
  }
}
