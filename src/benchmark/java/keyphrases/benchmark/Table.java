package keyphrases.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A Markdown table, printed row by row so that a long part shows its progress. */
final class Table {
  private Table() {}

  /** Prints the heading and the column names. The first column labels the rows. */
  static Table start(String heading, String... columns) {
    System.out.printf("%n### %s%n%n", heading);
    print(List.of(columns));
    System.out.println("|---|" + "--:|".repeat(columns.length - 1));
    return new Table();
  }

  /** Whole numbers are printed in full, and others to three digits or to the unit. */
  void row(String label, Object... cells) {
    List<String> texts = new ArrayList<>(List.of(label));
    Arrays.stream(cells).map(Table::text).forEach(texts::add);
    print(texts);
  }

  static String times(double ratio) {
    return String.format(Locale.ROOT, "%.2f×", ratio);
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String text(Object cell) {
    if (!(cell instanceof Number number)) {
      return cell.toString();
    }
    double value = number.doubleValue();
    boolean whole = cell instanceof Integer || cell instanceof Long || Math.abs(value) >= 100;
    return String.format(Locale.ROOT, whole ? "%,.0f" : "%.3g", value);
  }

  private static void print(List<String> cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
