package keyphrases.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import keyphrases.extract.Keyphrase;
import org.apache.lucene.util.IOConsumer;

/** Writes the lines of JSON Lines output. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  /** One object, whose fields {@code body} writes. */
  public static String object(IOConsumer<JsonGenerator> body) {
    StringWriter line = new StringWriter(512);
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      json.writeStartObject();
      body.accept(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  public static void writeKeyphrases(JsonGenerator json, List<Keyphrase> keyphrases)
      throws IOException {
    json.writeArrayFieldStart("keyphrases");
    for (Keyphrase keyphrase : keyphrases) {
      json.writeStartObject();
      json.writeStringField("phrase", keyphrase.phrase());
      json.writeNumberField("score", keyphrase.score());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  public static void writeStrings(JsonGenerator json, String name, List<String> values)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }
}
