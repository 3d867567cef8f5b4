package keyphrases.candidate;

import java.util.List;
import java.util.Optional;
import keyphrases.resource.ListFile.Line;

/** A line of synonyms: {@code shown, other, other} or {@code other, other => shown}. */
record SynonymLine(Line line, String shown, List<String> others) {
  /** Empty for a line of empty cells. */
  static Optional<SynonymLine> parse(Line line) {
    String[] sides = line.text().split("=>", -1);
    List<String> last = line.cells(sides[sides.length - 1]);
    if (sides.length == 1) {
      return last.stream()
          .findFirst()
          .map(shown -> new SynonymLine(line, shown, last.subList(1, last.size())));
    }
    if (sides.length > 2 || last.size() != 1) {
      throw line.error("one phrase must follow =>");
    }
    return Optional.of(new SynonymLine(line, last.get(0), line.cells(sides[0])));
  }

  /** Whether it looks saved from a table, which puts no space after a separator. */
  boolean isExported() {
    return !line.text().contains(", ") && !line.text().contains("=>");
  }
}
