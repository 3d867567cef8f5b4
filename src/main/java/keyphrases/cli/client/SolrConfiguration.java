package keyphrases.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a core's Config API says of its plugins. */
public record SolrConfiguration(JsonNode tree) {
  /** The kind of the plugin that holds all settings, as the Config API's commands spell it. */
  public static final String PROCESSOR_KIND = "updateprocessor";

  public static final String PROCESSOR_NAME = "keyphrases";

  /** All that is in force. */
  public static SolrConfiguration of(SolrClient solr) throws IOException {
    return new SolrConfiguration(solr.get("/config").path("config"));
  }

  /** Only what was added through the API. */
  public static SolrConfiguration overlayOf(SolrClient solr) throws IOException {
    return new SolrConfiguration(solr.get("/config/overlay").path("overlay"));
  }

  /** Solr gives some kinds as a list and others by name, and their tags in camel case. */
  public Optional<JsonNode> plugin(String kind, String name) {
    for (Map.Entry<String, JsonNode> section : tree.properties()) {
      if (section.getKey().toLowerCase(Locale.ROOT).equals(kind)) {
        for (JsonNode plugin : section.getValue()) {
          if (plugin.path("name").asText().equals(name)) {
            return Optional.of(plugin);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The settings of the keyphrase plugin, if it is declared. */
  public Optional<PluginSettings> settings() {
    return plugin(PROCESSOR_KIND, PROCESSOR_NAME).map(PluginSettings::of);
  }

  /** Whether it comes from ZooKeeper. */
  boolean isOfCluster() {
    return tree.has("znodeVersion");
  }
}
