package keyphrases.candidate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import keyphrases.resource.ListFile.Line;

/**
 * Refuses a list that has a column of ids or remarks beside its phrases. One line cannot show that,
 * since "Apollo 11" is a phrase, so each check goes by most lines of a file.
 */
final class Columns {
  /** 101, N.05.05, Q42 or sh85041, but no year or span of years. */
  private static final String NUMBER = "(?!(1[5-9]|20)\\d\\d\\b)\\d++([.-]\\d++){0,8}";

  private static final String ID = "(" + NUMBER + "|\\p{Alpha}{1,8}[:._-]?\\d\\d[\\d.-]*+)";
  private static final String GAP = "(\\h?[,|:=]\\h|[|=]|\\h[-–]\\h|\\h\\h)\\h*+";
  private static final Pattern URI = Pattern.compile("(^|[\\h<(,|])(https?://|urn:)");
  private static final Pattern ID_FIRST =
      Pattern.compile("(" + ID + GAP + "|[(\\[]" + ID + "[)\\]]\\h|" + NUMBER + "\\h)\\S");
  private static final Pattern ID_LAST =
      Pattern.compile("\\S(" + GAP + ID + "|\\h[(\\[]" + ID + "[)\\]])$");
  private static final Pattern ONLY_ID = Pattern.compile(NUMBER + "|<?(https?://|urn:)\\S+");

  private Columns() {}

  /** For lines that are read as one phrase each. A phrase in quotes is meant as it stands. */
  static void refuseIds(List<Line> lines) {
    refuseMost(
        lines,
        line -> !line.text().startsWith("\"") && hasId(line.text().strip()),
        "most lines hold an id: delete it, or put the phrase in quotes if it belongs to it,");
  }

  private static boolean hasId(String text) {
    return URI.matcher(text).find()
        || ID_FIRST.matcher(text).lookingAt()
        || ID_LAST.matcher(text).find();
  }

  /**
   * For a vocabulary, where "Control, Rent" is one heading but "rent control, approved" is none.
   */
  static void refuseRemarks(List<Line> lines) {
    Map<String, Integer> uses = new HashMap<>();
    lines.forEach(line -> uses.merge(remark(line), 1, Integer::sum));
    uses.remove("");
    refuseMost(
        lines,
        line -> uses.getOrDefault(remark(line), 0) > 1,
        "expected one phrase on a line, but most lines end in a remark that others share,");
  }

  private static String remark(Line line) {
    int comma = line.text().lastIndexOf(", ");
    String tail = comma < 0 || line.text().startsWith("\"") ? "" : line.text().substring(comma + 2);
    return tail.chars().anyMatch(Character::isUpperCase) ? "" : tail.strip();
  }

  private static void refuseMost(List<Line> lines, Predicate<Line> faulty, String cause) {
    List<Line> found = lines.stream().filter(faulty).toList();
    if (found.size() > 1 && 2 * found.size() > lines.size()) {
      throw found.get(0).error(cause);
    }
  }

  /** Refuses ids that would be shown, and a status or a category that would join all concepts. */
  static void refuseInSynonyms(List<SynonymLine> rows) {
    List<Line> lines = rows.stream().map(SynonymLine::line).toList();
    Set<Line> showingIds = new HashSet<>();
    rows.stream()
        .filter(row -> ONLY_ID.matcher(row.shown()).matches())
        .forEach(row -> showingIds.add(row.line()));
    refuseMost(lines, showingIds::contains, "most lines would show an id: delete that column");

    Map<String, Set<String>> conceptsByPhrase = new HashMap<>();
    Map<String, Integer> linesByShown = new HashMap<>();
    for (SynonymLine row : rows) {
      row.others()
          .forEach(
              other ->
                  conceptsByPhrase.computeIfAbsent(other, key -> new HashSet<>()).add(row.shown()));
      if (row.isExported() && row.others().size() > 1) {
        linesByShown.merge(row.shown(), 1, Integer::sum);
      }
    }
    // A phrase that some line shows is a link in a chain that is meant.
    rows.forEach(row -> conceptsByPhrase.remove(row.shown()));
    Map<Line, String> joints = new HashMap<>();
    for (SynonymLine row : rows) {
      for (String other : row.others()) {
        int concepts = conceptsByPhrase.getOrDefault(other, Set.of()).size();
        if (concepts >= leastSuspicious(row, rows.size())) {
          joints.put(row.line(), other);
        }
      }
      if (linesByShown.getOrDefault(row.shown(), 0) > Math.max(2, rows.size() / 2)) {
        joints.put(row.line(), row.shown());
      }
    }
    if (2 * joints.size() > rows.size()) {
      Line first = lines.stream().filter(joints::containsKey).findFirst().orElseThrow();
      throw first.error(
          "'%s' makes one concept of several lines, as a status column would: delete that column, or put the synonyms on one line,"
              .formatted(joints.get(first)));
    }
  }

  /** People who type a list do let two lines share a phrase, and pairs all the more. */
  private static int leastSuspicious(SynonymLine row, int rows) {
    int concepts = row.isExported() ? 2 : 3;
    return row.others().size() > 1 ? concepts : Math.max(concepts + 1, rows / 3);
  }
}
