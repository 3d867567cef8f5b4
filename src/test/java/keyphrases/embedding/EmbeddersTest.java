package keyphrases.embedding;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.resource.Resources;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddersTest {
  private static final String VECTORS = "wind 3 4\ntower 1 0\n";

  @TempDir Path folder;

  private static Embedder load(Map<String, ?> settings) {
    return Embedders.load(Settings.of(settings), Resources.ofFileSystem());
  }

  private static void assertRefused(Map<String, ?> settings, String cause) {
    String message = assertThrows(SettingException.class, () -> load(settings)).getMessage();
    assertTrue(message.contains(cause), message);
    settings.keySet().forEach(name -> assertTrue(message.contains(name), message));
  }

  @Test
  void readsPackedWordVectors() throws IOException {
    Path file = folder.resolve("cc.vec.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(VECTORS.getBytes(UTF_8));
    }
    assertArrayEquals(
        new float[] {0.6f, 0.8f}, load(Map.of("wordVectors", file)).embed("wind", 1), 1e-6f);
  }

  @Test
  void readsAModelFromAFolder() throws IOException {
    Files.write(folder.resolve("model.onnx"), ModelFiles.model());
    Files.write(folder.resolve("tokenizer.json"), ModelFiles.tokenizer());
    Embedder own = load(Map.of("embeddingModel", folder));
    assertNotSame(SentenceEmbedder.bundled(), own);
    assertArrayEquals(SentenceEmbedder.bundled().embed("wind", 9), own.embed("wind", 9));
  }

  @Test
  void namesTheSettingAndTheCause() throws IOException {
    Path file = folder.resolve("v.txt");
    assertRefused(Map.of("wordVectors", file), "no such file");
    assertRefused(Map.of("embeddingModel", folder), "found no tokenizer.json");
    assertRefused(Map.of("wordVectors", file, "embeddingModel", folder), "not both");
    assertRefused(
        Map.of("wordVectors", Files.writeString(file, VECTORS, UTF_16)), "another encoding");
    assertRefused(Map.of("wordVectors", Files.writeString(file, VECTORS + "sea 1")), "line 3");
    assertRefused(Map.of("wordVectors", Files.move(file, folder.resolve("v.gz"))), "GZIP");
  }

  @Test
  void anExtractorReadsItsVectorsOnceAndIsStampedWithThem() throws IOException {
    Path file = Files.writeString(folder.resolve("v.txt"), VECTORS);
    Settings settings = Settings.of(Map.of("algorithm", "keybert", "wordVectors", file));
    KeyphraseExtractor first = KeyphraseExtractor.create(settings);
    assertSame(first.embedder(), KeyphraseExtractor.create(settings).embedder());

    Files.writeString(file, VECTORS + "sea 0 1\n");
    assertEquals(first.fingerprint(), first.with(Map.of("algorithm", "keybert")).fingerprint());
    assertNotEquals(first.fingerprint(), KeyphraseExtractor.create(settings).fingerprint());
  }

  @Test
  void theCacheOfPhrasesIsBounded() throws IOException {
    Embedder embedder =
        load(Map.of("wordVectors", Files.writeString(folder.resolve("v"), VECTORS)));
    PhraseVectors cache = new PhraseVectors(embedder, 10);
    assertSame(cache.get("wind"), cache.get("wind"));
    var first = IntStream.range(0, 100).mapToObj(i -> cache.get("wind " + i)).toList();
    assertTrue(
        IntStream.range(0, 100).filter(i -> cache.get("wind " + i) == first.get(i)).count() <= 10);
  }
}
