package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A field, type or plugin.
 *
 * @param kind as in Solr's commands: {@code field-type} for {@code add-field-type}
 */
record Declaration(String kind, ObjectNode body) {
  static final String FIELD = "field";
  static final String DYNAMIC_FIELD = "dynamic-field";
  static final String TYPE = "field-type";

  /** The entries of a payload in {@code solr-config/}. */
  static List<Declaration> shipped(String file) throws IOException {
    List<Declaration> declarations = new ArrayList<>();
    try (InputStream payload =
        Declaration.class.getResourceAsStream("/keyphrases/solr-config/" + file)) {
      for (Map.Entry<String, JsonNode> command :
          new ObjectMapper().readTree(payload).properties()) {
        String kind = command.getKey().substring("add-".length());
        command
            .getValue()
            .forEach(body -> declarations.add(new Declaration(kind, (ObjectNode) body)));
      }
    }
    return declarations;
  }

  String name() {
    return body.path("name").asText();
  }

  Declaration named(String name) {
    return new Declaration(kind, body.deepCopy().put("name", name));
  }

  /** Whether {@code existing} says all that this does. Solr may quote a number or a flag. */
  boolean isMetBy(JsonNode existing) {
    return body.properties().stream()
        .allMatch(
            entry -> entry.getValue().asText().equals(existing.path(entry.getKey()).asText()));
  }
}
