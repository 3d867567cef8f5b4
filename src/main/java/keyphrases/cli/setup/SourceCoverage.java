package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrRequestException;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;

/** Keeps a source field that the documents have from giving way to one that they lack. */
final class SourceCoverage {
  /** The new fields must reach this part of the documents that the old ones reach. */
  private static final double MIN_KEPT = 0.1;

  private static final int SAMPLE = 100;

  private final SolrClient solr;

  SourceCoverage(SolrClient solr) {
    this.solr = solr;
  }

  /** {@code before} is as Solr has it, and may hold settings that this version does not know. */
  void requireKept(Map<String, String> before, Settings after) throws IOException {
    try {
      for (var role : List.of(SolrSettings.TITLE, SolrSettings.ABSTRACT, SolrSettings.TEXT)) {
        compare(role, role.parse(before.getOrDefault(role.name(), "")), after.get(role));
      }
    } catch (SolrRequestException e) {
      // A core need not have /select.
      if (e.status() != 404) {
        throw e;
      }
    }
  }

  private void compare(Setting<?> role, List<String> old, List<String> wanted) throws IOException {
    if (wanted.isEmpty() || wanted.containsAll(old)) {
      return;
    }
    double oldShare = shareWithAny(old);
    double newShare = shareWithAny(wanted);
    if (newShare < MIN_KEPT * oldShare) {
      throw new SetupException(
          String.format(
              Locale.ROOT,
              "--%s %s would replace %s, which %.0f%% of the documents have, with what %.0f%% have."
                  + " Leave the option out to keep the setting, or add --sparse-fields if you mean"
                  + " it. Nothing was changed.",
              role.name(),
              String.join(",", wanted),
              String.join(",", old),
              100 * oldShare,
              100 * newShare));
    }
  }

  /** No query finds a field that is only stored, so a sample of the documents is read too. */
  private double shareWithAny(List<String> fields) throws IOException {
    JsonNode all = select("*:*", SAMPLE, fields);
    JsonNode sample = all.path("docs");
    if (sample.isEmpty()) {
      return 0;
    }
    double holders = 0;
    for (JsonNode document : sample) {
      holders += fields.stream().anyMatch(document::has) ? 1 : 0;
    }
    return Math.max(
        holders / sample.size(), countIndexed(fields) / all.path("numFound").asDouble());
  }

  private long countIndexed(List<String> fields) throws IOException {
    String fl = String.join(",", fields);
    JsonNode schema =
        solr.get("/schema/fields", "fl", fl, "includeDynamic", "true", "showDefaults", "true");
    List<String> clauses = new ArrayList<>();
    for (JsonNode field : schema.path("fields")) {
      if (field.path("indexed").asBoolean()) {
        clauses.add(field.path("name").asText().replaceAll("\\W", "\\\\$0") + ":*");
      }
    }
    return clauses.isEmpty()
        ? 0
        : select(String.join(" OR ", clauses), 0, fields).path("numFound").asLong();
  }

  private JsonNode select(String query, int rows, List<String> fields) throws IOException {
    String fl = String.join(",", fields);
    return solr.get("/select", "q", query, "defType", "lucene", "rows", "" + rows, "fl", fl)
        .path("response");
  }
}
