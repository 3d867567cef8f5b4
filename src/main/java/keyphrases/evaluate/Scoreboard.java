package keyphrases.evaluate;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The totals of each contender at each k, in order of arrival. Not thread-safe. */
public final class Scoreboard {
  public record Row(String contender, int k) {}

  private final Map<Row, ScoreTotals> rows = new LinkedHashMap<>();

  public void add(String contender, Comparison comparison) {
    rows.computeIfAbsent(new Row(contender, comparison.k()), row -> new ScoreTotals())
        .add(comparison);
  }

  public Map<Row, ScoreTotals> rows() {
    return Collections.unmodifiableMap(rows);
  }
}
