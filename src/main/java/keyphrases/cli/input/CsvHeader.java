package keyphrases.cli.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/**
 * The row that names a table's columns, and the separator that it uses.
 *
 * @param line counted from 1
 */
record CsvHeader(int line, CSVFormat format, List<String> columns) {
  private static final int MAX_LINES_ABOVE = 30;
  private static final List<CSVFormat> FORMATS =
      Stream.of(",", ";", "\t", "|")
          .map(separator -> CSVFormat.RFC4180.builder().setDelimiter(separator))
          .map(format -> format.setIgnoreSurroundingSpaces(true).get())
          .toList();

  /** The line that names most of the wanted fields, among them one that holds text. */
  static @Nullable CsvHeader find(String head, FieldNames names) {
    return find(head, names, (line, separator) -> true);
  }

  /** Among the {@link #candidates} that are promising. */
  static @Nullable CsvHeader find(
      String head, FieldNames names, BiPredicate<String, String> promising) {
    CsvHeader best = null;
    for (CsvHeader header : candidates(head, promising)) {
      if (header.columns.stream().anyMatch(names::isSource)
          && (best == null || header.known(names) > best.known(names))) {
        best = header;
      }
    }
    return best;
  }

  /**
   * Each of a file's first lines, split at each separator.
   *
   * @param promising of a line and a separator. It spares most prose the parser.
   */
  static List<CsvHeader> candidates(String head, BiPredicate<String, String> promising) {
    List<String> lines = head.lines().limit(MAX_LINES_ABOVE + 1).toList();
    List<CsvHeader> candidates = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      for (CSVFormat format : FORMATS) {
        if (promising.test(lines.get(i), format.getDelimiterString())) {
          for (List<String> cells : rows(lines.get(i), format)) {
            candidates.add(new CsvHeader(i + 1, format, cells));
          }
        }
      }
    }
    return candidates;
  }

  /** The rows of a text, up to the first that cannot be parsed. */
  static List<List<String>> rows(String text, CSVFormat format) {
    List<List<String>> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      parser.forEach(row -> rows.add(row.toList()));
      return rows;
    } catch (IOException | UncheckedIOException e) {
      return rows;
    }
  }

  String separator() {
    return format.getDelimiterString();
  }

  boolean isTabbed() {
    return separator().equals("\t");
  }

  /** How many of the wanted fields it names. */
  long known(FieldNames names) {
    return names.all().stream()
        .filter(name -> columns.stream().anyMatch(column -> FieldNames.same(column, name)))
        .count();
  }

  /** Whether a row has a cell for each named column, and nothing beyond the last column. */
  boolean fits(List<String> cells) {
    int shared = Math.min(columns.size(), cells.size());
    return columns.stream().skip(shared).allMatch(String::isEmpty)
        && cells.stream().skip(shared).allMatch(String::isEmpty);
  }
}
