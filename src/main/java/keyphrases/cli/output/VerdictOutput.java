package keyphrases.cli.output;

import java.util.List;
import java.util.stream.Stream;
import keyphrases.evaluate.Comparison;
import keyphrases.evaluate.Labels;
import keyphrases.evaluate.Verdict;

/** How {@code evaluate --details} prints a verdict. */
public final class VerdictOutput {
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
    Labels present = verdict.present();
    return Json.object(
        json -> {
          json.writeStringField("id", verdict.id());
          json.writeStringField("algorithm", verdict.contender());
          json.writeNumberField("k", comparison.k());
          json.writeArrayFieldStart("hits");
          for (Comparison.Hit hit : comparison.hits()) {
            json.writeStartObject();
            json.writeStringField("phrase", hit.phrase());
            json.writeStringField("label", hit.label());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeArrayFieldStart("misses");
          for (String label : comparison.misses()) {
            json.writeStartObject();
            json.writeStringField("label", label);
            json.writeBooleanField("inText", present.contains(label));
            json.writeEndObject();
          }
          json.writeEndArray();
          Json.writeStrings(json, "extras", comparison.extras());
        });
  }
}
