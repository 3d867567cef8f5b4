package keyphrases.cli.output;

import java.util.List;
import java.util.stream.Stream;
import keyphrases.evaluate.Comparison;
import keyphrases.evaluate.Labels;
import keyphrases.evaluate.Verdict;

/** How {@code evaluate --details} prints a verdict. */
public final class VerdictOutput {
  private record Line(
      String id,
      String algorithm,
      int k,
      List<Comparison.Hit> hits,
      List<Miss> misses,
      List<String> extras) {}

  private record Miss(String label, boolean inText) {}

  private VerdictOutput() {}

  public static String render(Verdict verdict, OutputFormat format) {
    return format == OutputFormat.TABLE ? Terminal.printable(text(verdict)) : json(verdict);
  }

  private static String text(Verdict verdict) {
    Comparison comparison = verdict.comparison();
    Labels present = verdict.present();
    return "%s  %s, k = %d\n".formatted(verdict.id(), verdict.contender(), comparison.k())
        + line("hits", comparison.hits().stream().map(VerdictOutput::describe))
        + line("missed, in the text", comparison.misses().stream().filter(present::contains))
        + line(
            "missed, not in it",
            comparison.misses().stream().filter(label -> !present.contains(label)))
        + line("extras", comparison.extras().stream());
  }

  private static String describe(Comparison.Hit hit) {
    return hit.phrase().equalsIgnoreCase(hit.label())
        ? hit.phrase()
        : hit.phrase() + " = " + hit.label();
  }

  private static String line(String heading, Stream<String> phrases) {
    List<String> all = phrases.toList();
    return all.isEmpty() ? "" : "  %-21s%s\n".formatted(heading, String.join("; ", all));
  }

  private static String json(Verdict verdict) {
    Comparison comparison = verdict.comparison();
    List<Miss> misses =
        comparison.misses().stream()
            .map(label -> new Miss(label, verdict.present().contains(label)))
            .toList();
    return Json.of(
        new Line(
            verdict.id(),
            verdict.contender(),
            comparison.k(),
            comparison.hits(),
            misses,
            comparison.extras()));
  }
}
