package keyphrases.embedding;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import keyphrases.embedding.SentenceEmbedder.Folder;
import keyphrases.embedding.WordPieceTokenizer.Normalization;
import keyphrases.embedding.WordPieceTokenizer.Vocabulary;

/**
 * Reads the JSON files that come with a Sentence-Transformers model. What we would compute
 * differently from that library is refused, with an {@link IllegalArgumentException}.
 */
final class ModelConfig {
  static final String TOKENIZER = "tokenizer.json";

  private static final String POOLING = "1_Pooling/config.json";
  private static final String TRANSFORMER = "sentence_bert_config.json";
  private static final String TOKENIZER_LIMITS = "tokenizer_config.json";
  private static final String ARCHITECTURE = "config.json";
  private static final String LENGTH = "max_seq_length";
  private static final String TOKENIZER_LENGTH = "model_max_length";
  private static final String POOLING_FLAG = "pooling_mode_";

  /** The last differs from the mean only in its length, and we keep directions. */
  private static final Set<String> MEAN = Set.of("mean", "mean_tokens", "mean_sqrt_len_tokens");

  private static final Set<String> FIRST_TOKEN = Set.of("cls", "cls_token");
  private static final int MAX_SEQUENCE_LENGTH = 8192;

  /** Covering a word takes cubic time. */
  private static final int MAX_WORD_LENGTH = 1000;

  private ModelConfig() {}

  /**
   * The file's own truncation and padding are ignored: the caller says how much to read.
   *
   * @param lowerCase whether to lower the case even if the file does not
   */
  static WordPieceTokenizer tokenizer(byte[] json, boolean lowerCase) {
    JsonObject root = parse(json, TOKENIZER);
    Vocabulary vocabulary = vocabulary(part(root, "model", "WordPiece"));
    JsonObject normalizer = part(root, "normalizer", "BertNormalizer");
    part(root, "pre_tokenizer", "BertPreTokenizer");

    boolean uncased = normalizer.getBoolean("lowercase", true);
    Normalization normalization =
        new Normalization(
            uncased || lowerCase,
            normalizer.getBoolean("strip_accents", uncased),
            normalizer.getBoolean("handle_chinese_chars", true));
    JsonObject processor = root.getObject("post_processor");
    TokenMarks marks =
        processor == null
            ? new TokenMarks(
                List.of(id(vocabulary.ids(), "[CLS]")), List.of(id(vocabulary.ids(), "[SEP]")))
            : TokenMarks.of(processor);
    if (marks.size() == 0) {
      throw new IllegalArgumentException("the post_processor in " + TOKENIZER + " adds no token");
    }
    return new WordPieceTokenizer(vocabulary, normalization, marks);
  }

  private static Vocabulary vocabulary(JsonObject model) {
    Map<String, Integer> ids = new HashMap<>();
    for (Map.Entry<String, Object> entry : model.getObject("vocab", new JsonObject()).entrySet()) {
      if (!(entry.getValue() instanceof Number id) || id.intValue() < 0) {
        throw new IllegalArgumentException(TOKENIZER + " gives no id for " + entry.getKey());
      }
      ids.put(entry.getKey(), id.intValue());
    }
    return new Vocabulary(
        ids,
        model.getString("continuing_subword_prefix", "##"),
        id(ids, model.getString("unk_token", "[UNK]")),
        Math.min(MAX_WORD_LENGTH, model.getInt("max_input_chars_per_word", 100)));
  }

  private static int id(Map<String, Integer> vocabulary, String token) {
    Integer id = vocabulary.get(token);
    if (id == null) {
      throw new IllegalArgumentException("the vocabulary lacks " + token);
    }
    return id;
  }

  /** Whether texts are put in lower case, whatever the tokenizer does. */
  static boolean lowersCase(Folder folder) throws IOException {
    return read(folder, TRANSFORMER).getBoolean("do_lower_case");
  }

  /** Whether a text's vector is that of its first token, and not the mean over all. */
  static boolean poolsFirstToken(Folder folder) throws IOException {
    List<String> modes = poolingModes(read(folder, POOLING));
    if (modes.size() > 1 || !(MEAN.containsAll(modes) || FIRST_TOKEN.containsAll(modes))) {
      throw new IllegalArgumentException(
          POOLING + " must choose the mean or the CLS token, not " + String.join(" and ", modes));
    }
    return !MEAN.containsAll(modes);
  }

  /** Sentence-Transformers 6 names one or several. Its older releases have a flag for each. */
  private static List<String> poolingModes(JsonObject pooling) {
    Object named = pooling.get("pooling_mode");
    if (named != null) {
      List<?> modes = named instanceof List<?> several ? several : List.of(named);
      return modes.stream().map(mode -> mode instanceof String name ? name : "?").toList();
    }
    return pooling.keySet().stream()
        .filter(key -> key.startsWith(POOLING_FLAG) && pooling.getBoolean(key))
        .map(key -> key.substring(POOLING_FLAG.length()))
        .toList();
  }

  /** The most tokens of a text that the model reads at once, between its marks, if a file tells. */
  static OptionalInt pieceLength(Folder folder, TokenMarks marks) throws IOException {
    JsonObject transformer = read(folder, TRANSFORMER);
    if (transformer.isEmpty()) {
      return OptionalInt.empty();
    } else if (transformer.get(LENGTH) != null) {
      return OptionalInt.of(pieceLength(transformer.getInt(LENGTH), marks, TRANSFORMER, LENGTH));
    }
    // Sentence-Transformers 6 leaves it to the tokenizer, which gives 1e30 for no limit.
    double least =
        Math.min(
            limit(read(folder, TOKENIZER_LIMITS), TOKENIZER_LENGTH),
            limit(read(folder, ARCHITECTURE), "max_position_embeddings"));
    if (least > Integer.MAX_VALUE) {
      return OptionalInt.empty();
    }
    int length = (int) Math.min(least, MAX_SEQUENCE_LENGTH);
    return OptionalInt.of(pieceLength(length, marks, TOKENIZER_LIMITS, TOKENIZER_LENGTH));
  }

  private static double limit(JsonObject config, String key) {
    return config.getDouble(key, Double.POSITIVE_INFINITY);
  }

  private static int pieceLength(int sequenceLength, TokenMarks marks, String file, String key) {
    if (sequenceLength <= marks.size() || sequenceLength > MAX_SEQUENCE_LENGTH) {
      throw new IllegalArgumentException(
          "%s must give a %s from %d to %d"
              .formatted(file, key, marks.size() + 1, MAX_SEQUENCE_LENGTH));
    }
    return sequenceLength - marks.size();
  }

  /** A file that is not there sets nothing. */
  private static JsonObject read(Folder folder, String file) throws IOException {
    byte[] json = folder.read(file);
    return json == null ? new JsonObject() : parse(json, file);
  }

  private static JsonObject part(JsonObject root, String name, String expectedType) {
    JsonObject part = root.getObject(name, new JsonObject());
    String type = part.getString("type", "missing");
    if (!type.equals(expectedType)) {
      throw new IllegalArgumentException(
          "the %s in %s is %s, and only %s is supported"
              .formatted(name, TOKENIZER, type, expectedType));
    }
    return part;
  }

  private static JsonObject parse(byte[] json, String file) {
    try {
      return JsonParser.object().from(new ByteArrayInputStream(json));
    } catch (JsonParserException e) {
      throw new IllegalArgumentException(file + " is no JSON object: " + e.getMessage(), e);
    } catch (StackOverflowError e) {
      throw new IllegalArgumentException(file + " is nested too deeply", e);
    }
  }
}
