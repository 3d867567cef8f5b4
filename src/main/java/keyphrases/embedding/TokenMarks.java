package keyphrases.embedding;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The ids that a model expects before and after a text, such as BERT's [CLS] and [SEP]. */
record TokenMarks(List<Integer> opening, List<Integer> closing) {
  private static final TokenMarks NONE = new TokenMarks(List.of(), List.of());

  /**
   * Those that a {@code post_processor} of {@code tokenizer.json} puts around a single text.
   *
   * @throws IllegalArgumentException if it is damaged, or of an unknown type
   */
  static TokenMarks of(JsonObject processor) {
    String type = processor.getString("type", "missing");
    return switch (type) {
      case "BertProcessing", "RobertaProcessing" ->
          new TokenMarks(idOfPair(processor, "cls"), idOfPair(processor, "sep"));
      case "TemplateProcessing" -> ofTemplate(processor);
      case "Sequence" ->
          objects(processor, "processors").stream()
              .map(TokenMarks::of)
              .reduce(NONE, TokenMarks::inside);
      default -> throw refusal("is " + type + ", which is not supported");
    };
  }

  int size() {
    return opening.size() + closing.size();
  }

  /** What the model reads for {@code ids[from, to)}. */
  long[] around(int[] ids, int from, int to) {
    long[] sequence = new long[size() + to - from];
    int at = 0;
    for (int id : opening) {
      sequence[at++] = id;
    }
    for (int i = from; i < to; i++) {
      sequence[at++] = ids[i];
    }
    for (int id : closing) {
      sequence[at++] = id;
    }
    return sequence;
  }

  private TokenMarks inside(TokenMarks outer) {
    return new TokenMarks(
        Stream.concat(outer.opening.stream(), opening.stream()).toList(),
        Stream.concat(closing.stream(), outer.closing.stream()).toList());
  }

  private static TokenMarks ofTemplate(JsonObject template) {
    JsonObject tokens = template.getObject("special_tokens", new JsonObject());
    List<Integer> opening = new ArrayList<>();
    List<Integer> closing = new ArrayList<>();
    int texts = 0;
    for (JsonObject piece : objects(template, "single")) {
      if (piece.has("Sequence")) {
        texts++;
      } else {
        String name = piece.getObject("SpecialToken", new JsonObject()).getString("id", "");
        JsonArray ids = tokens.getObject(name, new JsonObject()).getArray("ids", new JsonArray());
        (texts == 0 ? opening : closing).addAll(ids(ids, name));
      }
    }
    if (texts != 1) {
      throw refusal("must hold the text once");
    }
    return new TokenMarks(opening, closing);
  }

  /** A token is given as its spelling and its id. */
  private static List<Integer> idOfPair(JsonObject processor, String name) {
    return ids(processor.getArray(name, new JsonArray()).stream().skip(1).toList(), name);
  }

  private static List<Integer> ids(List<?> values, String token) {
    if (values.isEmpty()
        || !values.stream().allMatch(v -> v instanceof Number id && id.intValue() >= 0)) {
      throw refusal("gives no id for '" + token + "'");
    }
    return values.stream().map(id -> ((Number) id).intValue()).toList();
  }

  private static List<JsonObject> objects(JsonObject parent, String name) {
    JsonArray items = parent.getArray(name, new JsonArray());
    if (!items.stream().allMatch(JsonObject.class::isInstance)) {
      throw refusal("must have a list of objects in '" + name + "'");
    }
    return items.stream().map(JsonObject.class::cast).toList();
  }

  private static IllegalArgumentException refusal(String cause) {
    return new IllegalArgumentException(
        "the post_processor in " + ModelConfig.TOKENIZER + " " + cause);
  }
}
