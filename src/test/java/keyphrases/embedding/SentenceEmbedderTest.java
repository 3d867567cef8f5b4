package keyphrases.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import keyphrases.Damage;
import org.junit.jupiter.api.Test;

class SentenceEmbedderTest {
  private static final byte[] MODEL = ModelFiles.model();
  private static final String POOLING = "1_Pooling/config.json";
  private static final String SMALL_TOKENIZER =
      """
      {"normalizer": {"type": "BertNormalizer", "lowercase": true, "strip_accents": null},
       "pre_tokenizer": {"type": "BertPreTokenizer"},
       "model": {"type": "WordPiece",
                 "vocab": {"[UNK]": 100, "[CLS]": 101, "[SEP]": 102, "tower": 3578, "falls": 4212}}}
      """;

  private final Embedder embedder = SentenceEmbedder.bundled();

  private float[] embed(String text) {
    return embedder.embed(text, 256);
  }

  private static Embedder usersModel(Map<String, String> texts) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    files.put("onnx/model.onnx", MODEL);
    files.put("tokenizer.json", SMALL_TOKENIZER.getBytes(UTF_8));
    texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    return SentenceEmbedder.read("mine", files::get);
  }

  private static void assertRefused(String cause, String file, String text) {
    var e = assertThrows(IllegalArgumentException.class, () -> usersModel(Map.of(file, text)));
    assertTrue(e.getMessage().contains(cause), e.getMessage());
  }

  @Test
  void staysCloseToTheUnquantisedModel() {
    float[] expected = {0.086f, 0.103f, 0.005f, 0.002f, -0.010f, 0.025f, 0.049f, -0.031f};
    float[] vector = embed("Each sentence is converted");
    assertEquals(384, vector.length);
    assertEquals(1, Vectors.length(vector), 1e-6);
    assertArrayEquals(expected, Arrays.copyOf(vector, expected.length), 0.015f);
  }

  @Test
  void meaningCountsMoreThanWords() {
    float[] doctor = embed("The doctor treats a patient");
    assertTrue(Vectors.dot(doctor, embed("A physician cures the sick")) > 0.5);
    assertTrue(Vectors.dot(doctor, embed("The bank raises a rate")) < 0.2);
  }

  @Test
  void readsAsFarAsItIsToldTo() {
    String text = "wind ".repeat(200) + "tower ".repeat(400);
    assertArrayEquals(embed("wind ".repeat(200)), embedder.embed(text, 200));

    float[] pieces = embed("wind ".repeat(200));
    Vectors.add(embed("tower ".repeat(200)), 2, pieces);
    assertArrayEquals(Vectors.normalize(pieces), embedder.embed(text, 600), 1e-6f);
  }

  @Test
  void aTextWithoutTokensHasNoDirection() {
    assertArrayEquals(new float[384], embed(" \n\u200b"));
  }

  @Test
  void threadsAgree() {
    float[] expected = embed("offshore wind farm");
    IntStream.range(0, 40)
        .parallel()
        .forEach(i -> assertArrayEquals(expected, embed("offshore wind farm")));
  }

  @Test
  void theTokenizerThatCallsOutIsNotOnTheClassPath() {
    assertNull(getClass().getResource("/ai/djl/util/Ec2Utils.class"));
  }

  @Test
  void readsAUsersModelAsItsFilesSay() throws IOException {
    assertArrayEquals(embed("tower falls"), usersModel(Map.of()).embed("Tower falls", 9));

    float[] apart = embed("tower");
    Vectors.add(embed("falls"), 1, apart);
    Embedder oneByOne = usersModel(Map.of("sentence_bert_config.json", "{\"max_seq_length\": 3}"));
    assertArrayEquals(Vectors.normalize(apart), oneByOne.embed("tower falls", 9), 1e-6f);

    Embedder first =
        usersModel(Map.of("1_Pooling/config.json", "{\"pooling_mode_cls_token\": true}"));
    long[] sequence = {101, 3578, 102};
    assertArrayEquals(
        Vectors.normalize(new OnnxModel(MODEL).encode(sequence)[0]),
        first.embed("tower", 9),
        1e-6f);
  }

  @Test
  void readsAFolderOfSentenceTransformers6() throws IOException {
    Map<String, String> files = new HashMap<>();
    files.put(POOLING, "{\"embedding_dimension\": 384, \"pooling_mode\": \"mean\"}");
    files.put("sentence_bert_config.json", "{\"transformer_task\": \"feature-extraction\"}");
    files.put("tokenizer_config.json", "{\"model_max_length\": 1000000000000000019884624838656}");
    assertArrayEquals(embed("tower falls"), usersModel(files).embed("tower falls", 9));

    files.put("config.json", "{\"max_position_embeddings\": 512}");
    String byPositions = usersModel(files).fingerprint();
    files.put("tokenizer_config.json", "{\"model_max_length\": 512}");
    assertEquals(usersModel(files).fingerprint(), byPositions);
    files.put("tokenizer_config.json", "{\"model_max_length\": 511}");
    assertNotEquals(usersModel(files).fingerprint(), byPositions);

    files.put("tokenizer_config.json", "{\"model_max_length\": 3}");
    files.put(POOLING, "{\"pooling_mode\": \"cls\"}");
    Embedder older =
        usersModel(
            Map.of(
                POOLING,
                "{\"pooling_mode_cls_token\": true}",
                "sentence_bert_config.json",
                "{\"max_seq_length\": 3}"));
    assertArrayEquals(older.embed("tower falls", 9), usersModel(files).embed("tower falls", 9));
  }

  @Test
  void aCasedTokenizerMayBeToldToLowerTheCase() throws IOException {
    Embedder lowering =
        usersModel(
            Map.of(
                "tokenizer.json",
                SMALL_TOKENIZER.replace("true", "false"),
                "sentence_bert_config.json",
                "{\"do_lower_case\": true}"));
    assertArrayEquals(embed("tower"), lowering.embed("Tower", 9));
  }

  @Test
  void refusesWhatItWouldMisread() {
    assertRefused("is Unigram", "tokenizer.json", SMALL_TOKENIZER.replace("WordPiece", "Unigram"));
    assertRefused("lacks [CLS]", "tokenizer.json", SMALL_TOKENIZER.replace("[CLS]", "<s>"));
    assertRefused("out of data bounds", "tokenizer.json", SMALL_TOKENIZER.replace("4212", "99999"));
    assertRefused("tokenizer.json is no JSON object", "tokenizer.json", "[UNK]\n[CLS]");
    assertRefused("nested too deeply", "tokenizer.json", "{\"a\":".repeat(200_000));
    assertRefused("the mean or", "1_Pooling/config.json", "{\"pooling_mode_max_tokens\": true}");
    assertRefused("from 3 to", "sentence_bert_config.json", "{\"max_seq_length\": 2}");
    assertRefused("not lasttoken", POOLING, "{\"pooling_mode\": \"lasttoken\"}");
    assertRefused("not mean and cls", POOLING, "{\"pooling_mode\": [\"mean\", \"cls\"]}");
    assertRefused(
        "the mean or",
        POOLING,
        "{\"pooling_mode_mean_tokens\": true, \"pooling_mode_max_tokens\": true}");
    assertRefused("512", "sentence_bert_config.json", "{\"max_seq_length\": 600}");
    assertRefused("protobuf", "model.onnx", "version https://git-lfs.github.com/spec/v1");
    var e =
        assertThrows(IllegalArgumentException.class, () -> SentenceEmbedder.read("x", f -> null));
    assertEquals("found no tokenizer.json", e.getMessage());
  }

  @Test
  void aDamagedTokenizerFileIsReadOrRefused() {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] damaged = Damage.of(SMALL_TOKENIZER, "{}[]\":,-.e0\\ué", random).getBytes(UTF_8);
      try {
        assertTrue(ModelConfig.tokenizer(damaged, false).tokenize("tower falls", 9).length >= 2);
      } catch (IllegalArgumentException e) {
        assertTrue(e.getMessage().matches("(?s).*(tokenizer.json|vocabulary).*"), e.toString());
        refused++;
      }
    }
    assertTrue(refused > 1000 && refused < 3000);
  }
}
