package keyphrases.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyphrases.cli.output.Terminal;

/** One finished run of the command line, in this JVM. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return run("", Map.of(), args);
  }

  public static Cli run(String input, Map<String, String> environment, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment);
    int status = Main.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
    terminal.err().flush();
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public static Cli piping(String input, Object... args) {
    return run(input, Map.of(), args);
  }

  public Cli succeeded() {
    assertEquals(0, status, err);
    return this;
  }

  /** With a message, and no stack trace. */
  public Cli failedWith(String... parts) {
    assertNotEquals(0, status, out);
    assertFalse(err.contains("\tat "), err);
    for (String part : parts) {
      assertTrue(err.contains(part), err);
    }
    return this;
  }

  public Cli printed(String... parts) {
    for (String part : parts) {
      assertTrue(out.contains(part), out);
    }
    return this;
  }

  /** The output as JSON Lines. */
  public List<JsonNode> json() throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
  }
}
