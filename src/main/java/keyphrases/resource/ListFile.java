package keyphrases.resource;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.settings.SettingException;

/**
 * A list of words or phrases, shipped or a user's: as typed, exported from a spreadsheet or written
 * for Solr's filters. Commas, semicolons and tabs end a cell, unless they stand in quotes, after a
 * backslash, or as a comma between digits. No CSV library takes all three at once.
 */
public final class ListFile {
  private static final int MAX_CELL_LENGTH = 1000;
  private static final Pattern SPACE = Pattern.compile("[\\s\\h\\u200B\\uFEFF]+");

  /** Snowball's stop lists, which Solr ships, start a comment with a bar. */
  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)(?:\\||#\\s)|^#");

  private static final Pattern BULLET = Pattern.compile("^(?:[-*+–—]\\h+|[•◦‣▪●·]\\h*)(?=\\S)");
  private static final Pattern NUMBERING = Pattern.compile("^(?:\\d+\\.|\\(?\\d+\\))\\h+(?=\\S)");

  private static final Pattern TURTLE =
      Pattern.compile(
          "(?i)@(prefix|base)\\s|(prefix\\s+\\S*:|base)\\s*<|<\\S+>( +(a |\\w*:\\w)|\\s+<)");
  private static final Pattern XML = Pattern.compile("<([?!]|[\\w:.-]+(\\s+[\\w:]+=|>|$))");

  /** One line that is neither blank nor a comment. */
  public record Line(String file, int number, String text) {
    /** Its cells that are not blank. */
    public List<String> cells() {
      return cells(text);
    }

    /** Its words: as its cells, but a space ends one too. */
    public List<String> words() {
      List<String> words = new ArrayList<>();
      for (String cell : cells(text.replace(' ', '\t'))) {
        words.addAll(List.of(cell.split(" ", -1)));
      }
      return words;
    }

    /** Those of a part of its text. */
    public List<String> cells(String part) {
      List<String> cells = new ArrayList<>();
      StringBuilder cell = new StringBuilder();
      boolean blank = true;
      for (int i = 0; i <= part.length(); i++) {
        if (i == part.length() || separates(part, i)) {
          cells.add(clean(cell));
          cell.setLength(0);
          blank = true;
        } else if (part.charAt(i) == '"' && blank) {
          i = readQuoted(part, i + 1, cell);
          blank = false;
        } else {
          blank = blank && SPACE.matcher(part).region(i, i + 1).matches();
          cell.append(part.charAt(part.charAt(i) == '\\' && i + 1 < part.length() ? ++i : i));
        }
      }
      cells.removeIf(String::isEmpty);
      return cells;
    }

    /** Returns the position of the closing quote. */
    private int readQuoted(String part, int from, StringBuilder cell) {
      for (int i = from; i < part.length(); i++) {
        if (part.charAt(i) == '"' && !part.startsWith("\"", ++i)) {
          return i - 1;
        }
        cell.append(part.charAt(i));
      }
      throw error("a quote is not closed");
    }

    private String clean(CharSequence cell) {
      String spaced = SPACE.matcher(cell).replaceAll(" ").strip();
      if (spaced.length() > MAX_CELL_LENGTH) {
        throw error("a phrase has over " + MAX_CELL_LENGTH + " characters");
      }
      return Normalizer.normalize(spaced, Normalizer.Form.NFC);
    }

    private Line without(Pattern opening) {
      Matcher matcher = opening.matcher(text);
      return matcher.lookingAt() ? new Line(file, number, text.substring(matcher.end())) : this;
    }

    public SettingException error(String cause) {
      String start = text.length() > 60 ? text.substring(0, 60) + "…" : text;
      return new SettingException("%s, line %d: %s in '%s'".formatted(file, number, cause, start));
    }
  }

  private ListFile() {}

  /**
   * The lines of a file, without their bullets or numbering.
   *
   * @throws SettingException if it is no list, but RDF, XML or JSON
   */
  public static List<Line> read(Resource file) {
    List<Line> lines = new ArrayList<>();
    List<String> all = file.text().lines().toList();
    for (int i = 0; i < all.size(); i++) {
      String text = COMMENT.split(all.get(i).strip(), 2)[0];
      if (!text.isBlank()) {
        lines.add(new Line(file.name(), i + 1, text));
      }
    }
    if (!lines.isEmpty()) {
      refuseOtherFormats(lines);
    }
    if (isNumbered(lines)) {
      lines.replaceAll(line -> line.without(NUMBERING));
    }
    lines.replaceAll(line -> line.without(BULLET));
    return lines;
  }

  /** The {@link Line#words} of all lines. */
  public static List<String> words(Resource file) {
    return read(file).stream().flatMap(line -> line.words().stream()).toList();
  }

  private static void refuseOtherFormats(List<Line> lines) {
    Line first = lines.get(0);
    String last = lines.get(lines.size() - 1).text.strip();
    String format = "";
    if (TURTLE.matcher(first.text).lookingAt()) {
      format = "Turtle or N-Triples";
    } else if (XML.matcher(first.text).lookingAt()
        && (last.contains("</") || last.endsWith("/>"))) {
      format = "XML";
    } else if ((first.text.startsWith("[") || first.text.startsWith("{"))
        && (last.endsWith("]") || last.endsWith("}"))
        && lines.stream().anyMatch(line -> line.text.contains("\""))) {
      format = "JSON";
    }
    if (!format.isEmpty()) {
      throw first.error("expected plain text with a phrase on each line, but found " + format);
    }
  }

  /** A number may also open a name, as in "1. FC Köln", but not on most lines. */
  private static boolean isNumbered(List<Line> lines) {
    List<String> marks = new ArrayList<>();
    for (Line line : lines) {
      for (Pattern pattern : List.of(BULLET, NUMBERING)) {
        Matcher mark = pattern.matcher(line.text);
        if (mark.lookingAt()) {
          marks.add(mark.group().strip());
        }
      }
    }
    if (2 * marks.size() <= lines.size()) {
      return false;
    }
    if (marks.stream().allMatch(marks.get(0)::equals)) {
      for (Line line : lines) {
        if (NUMBERING.matcher(line.text).lookingAt()) {
          throw line.error("delete the number, or put the phrase in quotes if it belongs to it,");
        }
      }
    }
    return true;
  }

  private static boolean separates(String text, int at) {
    char c = text.charAt(at);
    return c == '\t' || c == ';' || (c == ',' && !(isDigit(text, at - 1) && isDigit(text, at + 1)));
  }

  private static boolean isDigit(String text, int at) {
    return at >= 0 && at < text.length() && Character.isDigit(text.charAt(at));
  }
}
