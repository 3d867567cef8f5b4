package keyphrases.cli.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kinds of input file. */
public enum InputFormat {
  TXT,
  JSON,
  /** Read as {@link #JSON} is: either may hold objects, arrays of them, or Solr's responses. */
  JSONL,
  CSV;

  static final String EXTENSIONS = ".txt, .jsonl, .json, .csv or .tsv";

  /** Narrow enough for a text that starts with "[Updated]" to stay a text. */
  private static final Pattern JSON_START =
      Pattern.compile("\\s*+((\\[\\s*+)?\\{\\s*+(\"|'\\w+':)|\\[\\s*+\"[^\"]*+\",\\s*+\")");

  static @Nullable InputFormat byExtension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    name = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".txt" -> TXT;
      case ".json" -> JSON;
      case ".jsonl", ".ndjson" -> JSONL;
      case ".csv", ".tsv" -> CSV;
      default -> null;
    };
  }

  /**
   * For a pipe, which has no name to go by, and for {@code .txt}, under which anything is saved.
   */
  static InputFormat byContent(FileText text, FieldNames names) throws IOException {
    String head = text.head();
    if (JSON_START.matcher(head).lookingAt()) {
      return JSON;
    } else if (TableShape.isTable(head, names)) {
      return CSV;
    }
    ForeignFormats.refuse(text);
    return TXT;
  }
}
