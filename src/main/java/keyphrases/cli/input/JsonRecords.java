package keyphrases.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads objects, arrays of objects and Solr's responses, one record at a time. It uses Jackson's
 * parser, not its binding, which would hold a response whole, lose the line numbers and respell
 * numbers.
 */
final class JsonRecords {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  /** Where Solr's search, export and streaming handlers put their {@code docs}. */
  private static final Set<String> RESULTS = Set.of("response", "result-set");

  private static final String CHILDREN = "_childDocuments_";

  private final JsonParser parser;
  private final FileText text;
  private final RecordSink sink;
  private boolean wasResponse;

  private JsonRecords(JsonParser parser, FileText text, RecordSink sink) {
    this.parser = parser;
    this.text = text;
    this.sink = sink;
  }

  static void read(FileText text, RecordSink sink) throws IOException {
    JsonParser parser = JSON.createParser(text);
    JsonRecords records = new JsonRecords(parser, text, sink);
    try (parser) {
      while (parser.nextToken() != null) {
        records.readRecords();
      }
    } catch (JsonProcessingException e) {
      int line = (e.getLocation() == null ? parser.currentLocation() : e.getLocation()).getLineNr();
      throw badJson(text.at(line), e);
    }
  }

  static InputException badJson(String origin, JsonProcessingException e) {
    // Jackson's advice on its own features is of no use to our users.
    String cause =
        e.getOriginalMessage()
            .replaceFirst("(?s)(: enable | \\((for|start|not rec|class)).*|, from `.*`", "");
    return new InputException(origin, "bad JSON: " + cause, e);
  }

  private void readRecords() throws IOException {
    if (parser.currentToken() != JsonToken.START_ARRAY) {
      readRecord();
      return;
    }
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      readRecord();
    }
  }

  private void readRecord() throws IOException {
    int line = parser.currentTokenLocation().getLineNr();
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw new InputException(text.at(line), "a document must be a JSON object, in { }");
    }
    wasResponse = false;
    Map<String, Object> fields = readObject(false);
    boolean endOfStream = "true".equals(fields.get("EOF"));
    if (fields.containsKey("EXCEPTION") && endOfStream) {
      throw new InputException(text.at(line), "Solr broke off this export with an error");
    }
    if (!wasResponse && !endOfStream) {
      emit(line, fields);
    }
  }

  private void emit(int line, Map<?, ?> object) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    object.forEach((name, value) -> fields.put(name.toString(), value));
    Object children = fields.remove(CHILDREN);
    sink.accept(line, fields);
    for (Object child : children instanceof List<?> list ? list : List.of()) {
      if (child instanceof Map<?, ?> childFields) {
        emit(line, childFields);
      }
    }
  }

  /** The documents of a result go straight to the sink: there may be millions. */
  private Map<String, Object> readObject(boolean isResult) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (String name; (name = parser.nextFieldName()) != null; ) {
      if (parser.nextToken() == JsonToken.START_ARRAY && isResult && name.equals("docs")) {
        readRecords();
        wasResponse = true;
      } else {
        int line = parser.currentTokenLocation().getLineNr();
        Object value = readValue(RESULTS.contains(name));
        if (name.equals("add") && value instanceof Map<?, ?> add && add.containsKey("doc")) {
          throw new InputException(
              text.at(line),
              "these are Solr's update commands. Give the documents alone, as an array or as JSON Lines");
        }
        if (value != null) {
          fields.put(name, value);
        }
      }
    }
    return fields;
  }

  /** Numbers stay as they are written, so that an id keeps its digits. */
  private @Nullable Object readValue(boolean isResult) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> readObject(isResult);
      case START_ARRAY -> readArray();
      case VALUE_NULL -> null;
      // pandas writes a missing value as NaN.
      case VALUE_NUMBER_FLOAT -> parser.getText().equals("NaN") ? null : parser.getText();
      default -> parser.getText();
    };
  }

  private List<Object> readArray() throws IOException {
    List<Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Object item = readValue(false);
      if (item != null) {
        items.add(item);
      }
    }
    return items;
  }
}
