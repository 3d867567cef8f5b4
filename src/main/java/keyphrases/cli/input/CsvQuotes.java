package keyphrases.cli.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a quote that encloses a table's cell from one that opens the cell's text. */
final class CsvQuotes {
  private static final Pattern ID = Pattern.compile("[^\\s\\d]*+\\d\\S*+");

  /** A space follows a comma or semicolon of prose, unless it stands in a number. */
  private static final String NOT_OF_PROSE = "(?! |\\d{3}\\b)";

  private final CsvHeader header;
  private final Pattern separator;

  CsvQuotes(CsvHeader header) {
    this.header = header;
    separator =
        Pattern.compile(
            header.isTabbed() ? "\t" : Pattern.quote(header.separator()) + NOT_OF_PROSE);
  }

  /**
   * Spreadsheets quote tab-separated cells, and databases do not. Where every line is a whole row,
   * no quote has a tab or a line end to protect.
   */
  boolean areLiteralIn(FileText table) throws IOException {
    if (!header.isTabbed()) {
      return false;
    }
    try (FileText text = table.reopen()) {
      text.skipLines(header.line());
      BufferedReader lines = new BufferedReader(text);
      long number = header.line();
      for (String line; (line = lines.readLine()) != null; text.endRecord(++number)) {
        if (!line.isBlank() && !isRow(line)) {
          return false;
        }
      }
      return true;
    }
  }

  /** The text of a cell that was read with its quotes, if a spreadsheet could have put them on. */
  static String unquoted(String cell) {
    if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
      return cell;
    }
    String inside = cell.substring(1, cell.length() - 1);
    return inside.replace("\"\"", "").contains("\"") ? cell : inside.replace("\"\"", "\"");
  }

  /** Whether most lines of a record would be rows of their own, had no quote joined them. */
  boolean swallowedRows(List<String> cells) {
    List<String> lines =
        String.join(header.separator(), cells).lines().filter(line -> !line.isBlank()).toList();
    if (lines.isEmpty() || !isRow(lines.get(0))) {
      return false;
    }
    boolean needsId = opensWithId(lines.get(0));
    long rows =
        lines.stream()
            .skip(1)
            .filter(line -> isRow(line) && (!needsId || opensWithId(line)))
            .count();
    // A single comma may be a slip of the pen.
    return 2 * rows >= lines.size()
        && rows * (header.columns().size() - 1) > (header.isTabbed() ? 0 : 1);
  }

  private boolean isRow(String line) {
    String[] cells = separator.split(line, -1);
    boolean indentedParagraph = cells.length == 2 && cells[0].isEmpty();
    return !indentedParagraph && header.fits(List.of(cells));
  }

  private boolean opensWithId(String line) {
    return ID.matcher(separator.split(line, 2)[0]).matches();
  }
}
