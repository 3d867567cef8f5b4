package keyphrases.cli.client;

import static keyphrases.settings.ExtractionSettings.FIELD_LANGUAGES;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keyphrases.cli.input.FieldNames;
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
      settings = SolrConfiguration.of(solr).settings();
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
            own.get(SolrSettings.TITLE),
            own.get(SolrSettings.ABSTRACT),
            own.get(SolrSettings.TEXT),
            own.get(SolrSettings.LANGUAGE_FIELD),
            "",
            "");
    return new SolrSource(solr, names, languages, queryDefaults(names));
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
