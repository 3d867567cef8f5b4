package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import keyphrases.cli.client.SolrConfiguration;

/** The commands of one request to the Schema or the Config API, and those that take them back. */
final class Changes {
  static final String SCHEMA = "/schema";
  static final String CONFIG = "/config";

  private record Command(String verb, String kind, JsonNode argument) {
    String name() {
      return argument.path("name").asText(argument.asText());
    }

    String summary() {
      return "  " + verb + " " + kind + " " + name();
    }
  }

  private final String path;
  private final List<Command> commands = new ArrayList<>();
  private final List<Command> undo = new ArrayList<>();
  private final List<Declaration> declarations = new ArrayList<>();

  Changes(String path) {
    this.path = path;
  }

  void add(Declaration declaration) {
    change(declaration, "add", Optional.empty());
  }

  /**
   * @param old what to restore; empty where deleting does that, as for a plugin of solrconfig.xml
   */
  void replace(Declaration declaration, Optional<JsonNode> old) {
    change(declaration, path.equals(SCHEMA) ? "replace" : "update", old);
  }

  void delete(Declaration declaration) {
    commands.add(deletion(declaration));
    undo.add(0, new Command("add", declaration.kind(), declaration.body()));
  }

  private void change(Declaration declaration, String verb, Optional<JsonNode> old) {
    declarations.add(declaration);
    commands.add(new Command(verb, declaration.kind(), declaration.body()));
    undo.add(
        0,
        old.map(body -> new Command(verb, declaration.kind(), body)).orElse(deletion(declaration)));
  }

  private Command deletion(Declaration declaration) {
    JsonNode argument =
        path.equals(SCHEMA)
            ? JsonNodeFactory.instance.objectNode().put("name", declaration.name())
            : TextNode.valueOf(declaration.name());
    return new Command("delete", declaration.kind(), argument);
  }

  String path() {
    return path;
  }

  boolean isEmpty() {
    return commands.isEmpty();
  }

  /** What is added or replaced. */
  List<Declaration> declarations() {
    return declarations;
  }

  /** Whether something of this name is added or replaced. */
  boolean has(String name) {
    return declarations.stream().anyMatch(declaration -> declaration.name().equals(name));
  }

  String request() {
    return body(commands);
  }

  /** A plugin that is in force is updated: it may have a twin in solrconfig.xml, or not be gone. */
  String undoRequest(SolrConfiguration inForce) {
    List<Command> fitted = new ArrayList<>();
    for (Command command : undo) {
      boolean exists =
          command.verb().equals("add")
              && inForce.plugin(command.kind(), command.name()).isPresent();
      fitted.add(exists ? new Command("update", command.kind(), command.argument()) : command);
    }
    return body(fitted);
  }

  String undoRequest() {
    return body(undo);
  }

  /** Keys repeat, since the Config API takes no list of names to delete. */
  private static String body(List<Command> commands) {
    return commands.stream()
        .map(
            command ->
                "\"%s-%s\": %s".formatted(command.verb(), command.kind(), command.argument()))
        .collect(Collectors.joining(",\n  ", "{\n  ", "\n}"));
  }

  /** A line for each command. */
  String summary() {
    return commands.stream().map(Command::summary).collect(Collectors.joining("\n"));
  }
}
