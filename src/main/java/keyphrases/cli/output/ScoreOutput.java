package keyphrases.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import keyphrases.evaluate.Score;
import keyphrases.evaluate.ScoreTotals;
import keyphrases.evaluate.Scoreboard;
import keyphrases.evaluate.Scoreboard.Row;

/** Scores in percent, with one row for each ranker and cut-off. */
public final class ScoreOutput {
  private ScoreOutput() {}

  public static void print(Scoreboard scores, Terminal terminal, OutputFormat format)
      throws IOException {
    Map<Row, ScoreTotals> rows = scores.rows();
    int width =
        rows.keySet().stream().mapToInt(row -> row.contender().length()).reduce(9, Math::max);
    String layout = "%-" + width + "s  %4s  %20s  %20s";
    if (format == OutputFormat.TABLE) {
      terminal.report(layout.formatted("", "", "----- macro -----", "----- micro -----"));
      terminal.report(layout.formatted("algorithm", "k", "P      R     F1", "P      R     F1"));
    }
    for (Map.Entry<Row, ScoreTotals> entry : rows.entrySet()) {
      Row row = entry.getKey();
      ScoreTotals totals = entry.getValue();
      if (format == OutputFormat.TABLE) {
        terminal.report(
            layout.formatted(
                row.contender(), row.k(), cells(totals.macro()), cells(totals.micro())));
      } else {
        terminal.print(json(row, totals));
      }
    }
  }

  public static String cells(Score score) {
    return String.format(
        Locale.ROOT,
        "%6.1f %6.1f %6.1f",
        100 * score.precision(),
        100 * score.recall(),
        100 * score.f1());
  }

  private static String json(Row row, ScoreTotals totals) {
    return Json.object(
        json -> {
          json.writeStringField("algorithm", row.contender());
          json.writeNumberField("k", row.k());
          json.writeNumberField("documents", totals.documents());
          write(json, "macro", totals.macro());
          write(json, "micro", totals.micro());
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
