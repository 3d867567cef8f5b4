package keyphrases.cli.input;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a table from prose, where the file's name does not. */
final class TableShape {
  /** More text than this above a shorter table is an article that ends in one. */
  private static final int MAX_CAPTION_LENGTH = 200;

  private static final int MAX_NAME_LENGTH = 60;

  private static final Pattern ONE_WORD = Pattern.compile("\\S*(?<![.!?])");
  private static final Pattern COLUMN_NAME =
      Pattern.compile("[\\p{L}_].{0," + MAX_NAME_LENGTH + "}(?<![.!?:])");

  private final String head;
  private final List<String> lines;

  /** Of a file's {@link FileText#head}. */
  TableShape(String head) {
    this.head = head;
    lines = head.lines().toList();
  }

  boolean isTable(FieldNames names) {
    CsvHeader header = CsvHeader.find(head, names, TableShape::opensWithName);
    return (header != null && headsTable(header, names))
        || CsvHeader.candidates(head, TableShape::hasTightCells).stream()
            .anyMatch(this::headsTableOfOtherColumns);
  }

  /** A header opens with a name, where a sentence may run on. */
  private static boolean opensWithName(String line, String separator) {
    int first = line.indexOf(separator);
    return first >= 0 && first <= MAX_NAME_LENGTH;
  }

  /** In prose, a space follows a comma or semicolon. */
  private static boolean hasTightCells(String line, String separator) {
    return line.contains(separator) && (separator.equals("\t") || !line.contains(separator + " "));
  }

  /** "We handle images, text, and sound." also has a cell named text. */
  private boolean headsTable(CsvHeader header, FieldNames names) {
    boolean namesSeveral = header.known(names) > 1;
    if (!(namesSeveral || hasOneWordNames(header)) || !standsAtTop(header)) {
      return false;
    }
    // A faulty row does not make it prose: the user should hear of the fault.
    List<List<String>> rows = rowsBelow(header);
    return (namesSeveral && header.line() == 1)
        || 2 * rows.stream().filter(header::fits).count() >= rows.size();
  }

  /** With no wanted field to go by, every row must fit. */
  private boolean headsTableOfOtherColumns(CsvHeader header) {
    List<String> named = header.columns().stream().filter(name -> !name.isEmpty()).toList();
    boolean likeNames = named.stream().allMatch(COLUMN_NAME.asMatchPredicate());
    boolean unlikeProse =
        named.size() > 2
            ? likeNames || header.isTabbed()
            : named.size() == 2 && likeNames && hasOneWordNames(header) && header.line() == 1;
    if (!unlikeProse || !standsAtTop(header)) {
      return false;
    }
    List<List<String>> rows = rowsBelow(header);
    // Under other lines, only a table that outweighs them is more than the end of a text.
    return rows.stream().allMatch(header::fits)
        && !rows.isEmpty()
        && (header.line() == 1 || 2 * above(header).strip().length() < below(header).length());
  }

  private static boolean hasOneWordNames(CsvHeader header) {
    return header.columns().size() > 1
        && header.columns().stream().allMatch(ONE_WORD.asMatchPredicate());
  }

  private boolean standsAtTop(CsvHeader header) {
    String below = below(header);
    return !below.isBlank()
        && above(header).length() <= Math.max(MAX_CAPTION_LENGTH, below.length());
  }

  private String above(CsvHeader header) {
    return String.join("\n", lines.subList(0, header.line() - 1));
  }

  private String below(CsvHeader header) {
    return String.join("\n", lines.subList(header.line(), lines.size()));
  }

  private List<List<String>> rowsBelow(CsvHeader header) {
    List<List<String>> rows = CsvHeader.rows(below(header), header.format());
    boolean lastIsCut = head.length() == FileText.HEAD_LENGTH && !rows.isEmpty();
    return rows.subList(0, rows.size() - (lastIsCut ? 1 : 0)).stream()
        .filter(cells -> !cells.stream().allMatch(String::isBlank))
        .toList();
  }
}
