package keyphrases.embedding;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import keyphrases.resource.Fingerprint;
import keyphrases.settings.SettingException;
import org.jspecify.annotations.Nullable;

/**
 * Sentence-BERT embeddings. A text longer than the model reads at once is embedded in pieces of
 * equal length, whose vectors are averaged. Needs the optional embeddings JAR. Thread-safe.
 */
final class SentenceEmbedder implements Embedder {
  private static final String JAR = "solr-keyphrases-embeddings.jar";
  private static final String BUNDLED_MODEL = "/all-minilm-l6-v2-q.onnx";
  private static final String BUNDLED_TOKENIZER = "/all-minilm-l6-v2-q-tokenizer.json";
  private static final int DEFAULT_PIECE_LENGTH = 256;

  private static @Nullable SentenceEmbedder bundled;

  /** The files of one model. */
  @FunctionalInterface
  interface Folder {
    /** The file's content, or null if there is no such file. */
    byte @Nullable [] read(String file) throws IOException;
  }

  private final String name;
  private final WordPieceTokenizer tokenizer;
  private final OnnxModel model;
  private final boolean poolsFirstToken;
  private final int pieceLength;
  private final int dimensions;
  private final String fingerprint;

  private SentenceEmbedder(String name, byte[] tokenizer, byte[] model, Folder config)
      throws IOException {
    this.name = name;
    boolean lowerCase = ModelConfig.lowersCase(config);
    this.tokenizer = ModelConfig.tokenizer(tokenizer, lowerCase);
    poolsFirstToken = ModelConfig.poolsFirstToken(config);
    pieceLength =
        ModelConfig.pieceLength(config, this.tokenizer.marks()).orElse(DEFAULT_PIECE_LENGTH);
    this.model = startRuntime(model);
    fingerprint =
        new Fingerprint()
            .add("tokenizer", tokenizer)
            .add("model", model)
            .add("pooling", poolsFirstToken ? "first" : "mean")
            .add("pieceLength", Integer.toString(pieceLength))
            .add("lowerCase", Boolean.toString(lowerCase))
            .digest();
    dimensions = encode(new int[0], 0, 0).length;
  }

  /** Whether the embeddings JAR is on the class path. */
  static boolean isInstalled() {
    return SentenceEmbedder.class.getResource(BUNDLED_MODEL) != null;
  }

  /**
   * all-MiniLM-L6-v2, loaded once and shared.
   *
   * @throws SettingException if the JAR is missing or its native code may not run
   */
  static synchronized SentenceEmbedder bundled() {
    if (bundled == null) {
      requireInstalled();
      try {
        bundled =
            new SentenceEmbedder(
                "all-MiniLM-L6-v2",
                resource(BUNDLED_TOKENIZER),
                resource(BUNDLED_MODEL),
                file -> null);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return bundled;
  }

  /**
   * A model in the layout of Sentence-Transformers.
   *
   * @throws SettingException if the JAR is missing or its native code may not run
   * @throws IllegalArgumentException if a file is missing, damaged or of an unsupported kind
   */
  static SentenceEmbedder read(String name, Folder folder) throws IOException {
    requireInstalled();
    byte[] tokenizer = folder.read(ModelConfig.TOKENIZER);
    byte[] model = folder.read("model.onnx");
    if (model == null) {
      model = folder.read("onnx/model.onnx");
    }
    if (tokenizer == null || model == null) {
      throw new IllegalArgumentException(
          "found no " + (tokenizer == null ? ModelConfig.TOKENIZER : "model.onnx"));
    }
    var embedder = new SentenceEmbedder(name, tokenizer, model, folder);
    // A model that does not fit its other files fails here, and not at some later document.
    int[] hardest = new int[embedder.pieceLength];
    Arrays.fill(hardest, embedder.tokenizer.highestId());
    embedder.encode(hardest, 0, hardest.length);
    return embedder;
  }

  private static void requireInstalled() {
    if (!isInstalled()) {
      throw new SettingException(
          "Sentence embeddings need "
              + JAR
              + ": copy it into the folder of the plugin's or the command line's JAR (and restart"
              + " Solr), or name a file in the setting wordVectors");
    }
  }

  private static OnnxModel startRuntime(byte[] model) {
    try {
      return new OnnxModel(model);
    } catch (LinkageError | SecurityException e) {
      throw new SettingException(
          "ONNX Runtime could not load its native library. Under Solr's security manager, add"
              + " grant { permission java.lang.RuntimePermission \"loadLibrary.*\"; }; to"
              + " server/etc/security.policy and restart. Cause: "
              + Objects.requireNonNullElse(e.getCause(), e),
          e);
    }
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = SentenceEmbedder.class.getResourceAsStream(name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  @Override
  public float[] embed(String text, int maxTokens) {
    int[] ids = tokenizer.tokenize(text, maxTokens);
    float[] sum = new float[dimensions];
    int start = 0;
    for (int pieces = (ids.length + pieceLength - 1) / pieceLength; pieces > 0; pieces--) {
      int end = start + (ids.length - start) / pieces;
      Vectors.add(encode(ids, start, end), 1, sum);
      start = end;
    }
    return Vectors.normalize(sum);
  }

  private float[] encode(int[] ids, int from, int to) {
    float[][] tokens = model.encode(tokenizer.marks().around(ids, from, to));
    for (int i = 1; !poolsFirstToken && i < tokens.length; i++) {
      Vectors.add(tokens[i], 1, tokens[0]);
    }
    return Vectors.normalize(tokens[0]);
  }

  @Override
  public int dimensions() {
    return dimensions;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public String description() {
    return "sentence embeddings (" + name + ")";
  }
}
