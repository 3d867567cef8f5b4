package keyphrases.cli.input;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a table from prose, where the file's name does not. Some line near the top must pass for a
 * header, and the lines below it for its rows. A header that names a wanted field needs less proof
 * than one that names none.
 */
final class TableShape {
  /** More text than this above a shorter table is an article that ends in one. */
  private static final int MAX_CAPTION_LENGTH = 200;

  private static final int MAX_NAME_LENGTH = 60;

  private static final Pattern ONE_WORD = Pattern.compile("\\S*(?<![.!?])");

  /** It starts with a letter, is short, and does not end as a sentence does. */
  private static final Pattern COLUMN_NAME =
      Pattern.compile("[\\p{L}_].{0," + MAX_NAME_LENGTH + "}(?<![.!?:])");

  private final CsvHeader header;
  private final String above;
  private final String below;
  private final boolean lastLineIsCut;

  /** The text, if this line were its header. */
  private TableShape(String head, CsvHeader header) {
    List<String> lines = head.lines().toList();
    this.header = header;
    above = String.join("\n", lines.subList(0, header.line() - 1));
    below = String.join("\n", lines.subList(header.line(), lines.size()));
    lastLineIsCut = head.length() == FileText.HEAD_LENGTH;
  }

  /** Judges a file by its {@link FileText#head}. */
  static boolean isTable(String head, FieldNames wanted) {
    return hasWantedColumns(head, wanted) || hasOtherColumns(head);
  }

  private static boolean hasWantedColumns(String head, FieldNames wanted) {
    CsvHeader header = CsvHeader.find(head, wanted, TableShape::opensWithName);
    if (header == null) {
      return false;
    }
    boolean namesSeveral = header.known(wanted) > 1;
    // "We handle images, text, and sound." also has a cell named text.
    if (!namesSeveral && !hasOneWordNames(header)) {
      return false;
    }
    TableShape table = new TableShape(head, header);
    // A faulty row does not make it prose: the user should hear of the fault.
    boolean beyondDoubt = namesSeveral && header.line() == 1;
    return table.standsAtTop() && (beyondDoubt || table.halfTheRowsFit());
  }

  private static boolean hasOtherColumns(String head) {
    return CsvHeader.candidates(head, TableShape::hasTightCells).stream()
        .filter(TableShape::isUnlikeProse)
        .map(header -> new TableShape(head, header))
        .anyMatch(table -> table.standsAtTop() && table.outweighsCaption() && table.allRowsFit());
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

  /** One separator proves little, so two columns are held to more than three are. */
  private static boolean isUnlikeProse(CsvHeader header) {
    List<String> names = header.columns().stream().filter(name -> !name.isEmpty()).toList();
    boolean likeNames = names.stream().allMatch(COLUMN_NAME.asMatchPredicate());
    return switch (names.size()) {
      case 0, 1 -> false;
      case 2 -> likeNames && hasOneWordNames(header) && header.line() == 1;
      default -> likeNames || header.isTabbed();
    };
  }

  private static boolean hasOneWordNames(CsvHeader header) {
    return header.columns().size() > 1
        && header.columns().stream().allMatch(ONE_WORD.asMatchPredicate());
  }

  private boolean standsAtTop() {
    return !below.isBlank() && above.length() <= Math.max(MAX_CAPTION_LENGTH, below.length());
  }

  /** Otherwise it is only the end of a text. */
  private boolean outweighsCaption() {
    return below.length() > 2 * above.strip().length();
  }

  private boolean halfTheRowsFit() {
    List<List<String>> rows = rows();
    return 2 * rows.stream().filter(header::fits).count() >= rows.size();
  }

  private boolean allRowsFit() {
    List<List<String>> rows = rows();
    return !rows.isEmpty() && rows.stream().allMatch(header::fits);
  }

  /** Those that are whole, and not blank. */
  private List<List<String>> rows() {
    List<List<String>> rows = CsvHeader.rows(below, header.format());
    return rows.stream()
        .limit(Math.max(0, rows.size() - (lastLineIsCut ? 1 : 0)))
        .filter(cells -> !cells.stream().allMatch(String::isBlank))
        .toList();
  }
}
