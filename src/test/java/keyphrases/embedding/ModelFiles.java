package keyphrases.embedding;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The bundled model's files, from which tests make a user's model. */
final class ModelFiles {
  private ModelFiles() {}

  static byte[] tokenizer() {
    return read("/all-minilm-l6-v2-q-tokenizer.json");
  }

  static byte[] model() {
    return read("/all-minilm-l6-v2-q.onnx");
  }

  private static byte[] read(String name) {
    try (InputStream in = ModelFiles.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
