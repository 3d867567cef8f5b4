package keyphrases.solr.reindex;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * The {@link Preflight}'s objections, put to the owner with the way out.
 *
 * @param vouchedFor the copyField targets that the request named
 */
record Refusal(Map<String, String> objections, Set<String> vouchedFor) {
  /** Whether there are objections, and naming more copyField targets would lift them all. */
  boolean lacksOnlyCopies() {
    return !objections.isEmpty() && unvouched().size() == objections.size();
  }

  /** The answer to {@code command=check}. */
  Map<String, Object> report() {
    Map<String, Object> report = new LinkedHashMap<>();
    report.put("objections", objections);
    if (!objections.isEmpty()) {
      report.put("refusal", text());
    }
    if (lacksOnlyCopies()) {
      report.put(JobOptions.COPIES.name(), copies());
    }
    return report;
  }

  String text() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add("Reindexing in place is refused, because it could lose data:");
    objections.forEach(
        (field, reason) -> {
          if (!reason.equals(FieldRules.UNVOUCHED)) {
            lines.add("- " + field + " " + reason);
          }
        });
    if (!unvouched().isEmpty()) {
      lines.add(
          "- A copyField target could hold values of its own: " + String.join(", ", unvouched()));
      lines.add(
          "If each holds only copies of stored fields, say so with this option (in a request, the"
              + " parameter copies):");
      lines.add("  --copies " + copies());
    }
    lines.add(
        "Posting the archive again from its source loses nothing, and gives every document its"
            + " phrases: see docs/reindexing.md.");
    return lines.toString();
  }

  private List<String> unvouched() {
    return objections.keySet().stream()
        .filter(field -> FieldRules.UNVOUCHED.equals(objections.get(field)))
        .toList();
  }

  /** The option's whole value, with the targets that it had. */
  private String copies() {
    Set<String> targets = new TreeSet<>(vouchedFor);
    targets.addAll(unvouched());
    return String.join(",", targets);
  }
}
