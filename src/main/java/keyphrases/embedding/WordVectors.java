package keyphrases.embedding;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.resource.Fingerprint;

/**
 * Embeds a text as the mean of its words' vectors, in pure Java. Letter case is ignored, and words
 * without a vector are skipped. Immutable.
 */
record WordVectors(
    String description, Map<String, float[]> vectors, int dimensions, String fingerprint)
    implements Embedder {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  /**
   * Reads the first {@code maxWords} entries of a file in fastText's or GloVe's text format, which
   * lists the most frequent words first.
   *
   * @throws IllegalArgumentException for another format, naming the line and the cause
   */
  static WordVectors read(String name, BufferedReader text, int maxWords) throws IOException {
    WordVectorFile file = new WordVectorFile(text);
    Map<String, float[]> vectors = new HashMap<>();
    Fingerprint contents = new Fingerprint();
    for (int rank = 1; rank <= maxWords && file.next(); rank++) {
      float[] weighted = new float[file.dimensions()];
      Vectors.add(Vectors.normalize(file.vector()), weight(rank), weighted);
      vectors.putIfAbsent(file.word().toLowerCase(Locale.ROOT), weighted);
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * weighted.length);
      bytes.asFloatBuffer().put(weighted);
      contents.add(file.word(), bytes.array());
    }
    if (vectors.isEmpty()) {
      throw new IllegalArgumentException("the file holds no vector");
    }
    return new WordVectors(
        "word vectors (" + name + ")", vectors, file.dimensions(), contents.digest());
  }

  /**
   * Keeps "the" and "of" from making all texts alike: the smooth inverse frequency a / (a + p), for
   * a = 0.001 and the share p = 0.1 / rank that Zipf's law gives a word.
   */
  private static float weight(int rank) {
    return rank / (rank + 100f);
  }

  @Override
  public float[] embed(String text, int maxTokens) {
    float[] sum = new float[dimensions];
    Matcher word = WORD.matcher(text);
    for (int words = 0; words < maxTokens && word.find(); words++) {
      float[] vector = vectors.get(word.group().toLowerCase(Locale.ROOT));
      if (vector != null) {
        Vectors.add(vector, 1, sum);
      }
    }
    return Vectors.normalize(sum);
  }
}
