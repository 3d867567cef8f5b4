package keyphrases.cli.client;

import static keyphrases.settings.ExtractionSettings.FIELD_LANGUAGES;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keyphrases.cli.input.FieldNames;
import keyphrases.schema.FieldGlob;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;

/**
 * A core or collection as an input, with what it says of its own documents.
 *
 * @param names its unique key, and the fields that the plugin reads there
 * @param languages those of its settings that name languages
 * @param queryDefaults the parameters, as name and value, by which a query means what it does to
 *     {@code reindex}; none while the plugin is off
 */
public record SolrSource(
    SolrClient solr, FieldNames names, Map<String, String> languages, List<String> queryDefaults) {
  /** A user who may only search gets the usual names. */
  public static SolrSource of(SolrClient solr) throws IOException {
    FieldNames usual = FieldNames.DEFAULTS;
    String key = usual.id();
    Optional<Map<String, String>> settings = Optional.empty();
    try {
      key = solr.get("/schema/uniquekey").path("uniqueKey").asText(key);
      settings = settingsOf(solr);
    } catch (SolrRequestException e) {
      if (e.status() != 403) {
        throw e;
      }
    }
    if (settings.isEmpty()) {
      FieldNames names =
          new FieldNames(
              key, usual.title(), usual.abstracts(), usual.text(), usual.language(), "", "");
      return new SolrSource(solr, names, Map.of(), List.of());
    }
    Settings own = Settings.of(SolrSettings.CORE, settings.get());
    Map<String, String> languages = new HashMap<>(own.given());
    languages.keySet().retainAll(List.of(LANGUAGE.name(), FIELD_LANGUAGES.name()));
    FieldNames names =
        new FieldNames(
            key,
            expand(own.get(SolrSettings.TITLE), solr),
            expand(own.get(SolrSettings.ABSTRACT), solr),
            expand(own.get(SolrSettings.TEXT), solr),
            own.get(SolrSettings.LANGUAGE_FIELD),
            "",
            "");
    return new SolrSource(solr, names, languages, queryDefaults(names));
  }

  private static Optional<Map<String, String>> settingsOf(SolrClient solr) throws IOException {
    SolrConfiguration configuration = SolrConfiguration.of(solr);
    PluginSettings all = configuration.settings().orElse(PluginSettings.OFF);
    String name = solr.name();
    if (configuration.isOfCluster() && !all.own().isEmpty() && !all.own().containsKey(name)) {
      JsonNode aliases = solr.node().get("/admin/collections", "action", "LISTALIASES");
      name = aliases.path("aliases").path(name).asText(name);
    }
    return all.inForce(name);
  }

  /** Puts the index's fields in place of the globs that match them. */
  private static List<String> expand(List<String> names, SolrClient solr) throws IOException {
    if (names.stream().noneMatch(FieldGlob::isGlob)) {
      return names;
    }
    Set<String> filled = IndexSummary.of(solr).fields().keySet();
    List<String> expanded = new ArrayList<>();
    for (String name : names) {
      List<String> matching = filled.stream().filter(new FieldGlob(name)::matches).toList();
      expanded.addAll(matching.isEmpty() ? List.of(name) : matching);
    }
    return expanded;
  }

  private static List<String> queryDefaults(FieldNames names) {
    return Stream.of(names.title(), names.abstracts(), names.text())
        .flatMap(List::stream)
        .distinct()
        .reduce((earlier, later) -> later)
        .map(last -> List.of("df", last, "q.op", "OR"))
        .orElse(List.of());
  }
}
