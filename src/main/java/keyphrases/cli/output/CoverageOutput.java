package keyphrases.cli.output;

import java.util.Locale;
import java.util.Map;
import keyphrases.evaluate.EntityCoverage;

/** How {@code evaluate} prints the share of labels that are named entities. */
public final class CoverageOutput {
  private record Line(Coverage entityCoverage) {}

  private record Coverage(
      long labels, long entities, long covered, Map<String, EntityCoverage.Count> types) {}

  private CoverageOutput() {}

  public static String render(EntityCoverage coverage, OutputFormat format) {
    if (format != OutputFormat.TABLE) {
      EntityCoverage.Count all = coverage.all();
      return Json.of(
          new Line(
              new Coverage(coverage.labels(), all.entities(), all.covered(), coverage.byType())));
    }
    StringBuilder table =
        new StringBuilder("\n%-16s %9s %15s\n".formatted("type", "entities", "labels covered"));
    coverage
        .byType()
        .forEach((type, count) -> table.append(row(type, count, coverage)).append('\n'));
    return table + row("all", coverage.all(), coverage);
  }

  private static String row(String type, EntityCoverage.Count count, EntityCoverage coverage) {
    double percent = 100.0 * count.covered() / coverage.labels();
    return String.format(
        Locale.ROOT, "%-16s %9d %8d %5.1f%%", type, count.entities(), count.covered(), percent);
  }
}
