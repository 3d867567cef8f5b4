package keyphrases.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import keyphrases.evaluate.Comparison;
import keyphrases.evaluate.Score;
import keyphrases.evaluate.ScoreTotals;

/** Scores in percent, with one row for each ranker and cut-off. Not thread-safe. */
final class ScoreTable {
  private record Row(String ranker, int k) {}

  private final Map<Row, ScoreTotals> rows = new LinkedHashMap<>();

  void add(String ranker, Comparison comparison) {
    rows.computeIfAbsent(new Row(ranker, comparison.k()), row -> new ScoreTotals()).add(comparison);
  }

  void print(Terminal terminal, OutputFormat format) throws IOException {
    int width = rows.keySet().stream().mapToInt(row -> row.ranker().length()).reduce(9, Math::max);
    String layout = "%-" + width + "s  %4s  %20s  %20s";
    if (format == OutputFormat.TABLE) {
      terminal.report(layout.formatted("", "", "----- macro -----", "----- micro -----"));
      terminal.report(layout.formatted("algorithm", "k", "P      R     F1", "P      R     F1"));
    }
    for (Map.Entry<Row, ScoreTotals> entry : rows.entrySet()) {
      Row row = entry.getKey();
      ScoreTotals tally = entry.getValue();
      if (format == OutputFormat.TABLE) {
        terminal.report(
            layout.formatted(row.ranker(), row.k(), cells(tally.macro()), cells(tally.micro())));
      } else {
        terminal.print(json(row, tally));
      }
    }
  }

  static String cells(Score score) {
    return String.format(
        Locale.ROOT,
        "%6.1f %6.1f %6.1f",
        100 * score.precision(),
        100 * score.recall(),
        100 * score.f1());
  }

  private static String json(Row row, ScoreTotals tally) {
    return Json.object(
        json -> {
          json.writeStringField("algorithm", row.ranker());
          json.writeNumberField("k", row.k());
          json.writeNumberField("documents", tally.documents());
          write(json, "macro", tally.macro());
          write(json, "micro", tally.micro());
        });
  }

  private static void write(JsonGenerator json, String name, Score score) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("precision", (float) (100 * score.precision()));
    json.writeNumberField("recall", (float) (100 * score.recall()));
    json.writeNumberField("f1", (float) (100 * score.f1()));
    json.writeEndObject();
  }
}
