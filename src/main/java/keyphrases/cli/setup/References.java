package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrConfiguration;

/** Finds the user's own handlers, chains and parameters that would fail without our plugins. */
final class References {
  /** Where a search handler lists the components that joined it unasked. */
  private static final String JOINED = "keyphrases.joined";

  private final ConfigPlan config;
  private final Set<String> found = new TreeSet<>();

  private References(ConfigPlan config) {
    this.config = config;
  }

  /** Each as what names, and what it names. */
  static Set<String> in(SolrClient solr, ConfigPlan config) throws IOException {
    References references = new References(config);
    for (Map.Entry<String, JsonNode> section : config.inForce().tree().properties()) {
      references.searchSection(section.getKey(), section.getValue());
    }
    for (Map.Entry<String, JsonNode> set :
        solr.get("/config/params").path("response").path("params").properties()) {
      references.search("the paramset " + set.getKey(), "", set.getValue(), List.of());
    }
    return references.found;
  }

  private void searchSection(String kind, JsonNode plugins) {
    for (JsonNode plugin : plugins) {
      String name = plugin.path("name").asText(plugin.path("path").asText());
      if (!config.names(kind.toLowerCase(Locale.ROOT)).contains(name)) {
        JsonNode listed = plugin.path(JOINED);
        List<String> joined = new ArrayList<>();
        (listed.isArray() ? listed : List.of(listed)).forEach(one -> joined.add(one.asText()));
        search((kind + " " + name).strip(), "", plugin, joined);
      }
    }
  }

  private void search(String owner, String key, JsonNode value, List<String> joined) {
    if (value.isObject()) {
      value.properties().forEach(entry -> search(owner, entry.getKey(), entry.getValue(), joined));
    } else if (value.isArray()) {
      value.forEach(item -> search(owner, key, item, joined));
    } else if (needsPlugin(key, value.asText().strip(), joined)) {
      found.add("%s has %s=%s".formatted(owner, key, value.asText().strip()));
    }
  }

  private boolean needsPlugin(String key, String text, List<String> joined) {
    List<String> parsers = config.names("queryparser");
    return switch (key) {
      case "components", "first-components", "last-components" ->
          config.names("searchcomponent").contains(text) && !joined.contains(text);
      case "processor", "post-processor" ->
          List.of(text.split("\\s*,\\s*", -1)).contains(SolrConfiguration.PROCESSOR_NAME);
      case "defType" -> parsers.contains(text);
      case "qt", "shards.qt" -> config.names("requesthandler").contains(text);
      case "class" -> text.startsWith(ConfigPlan.OUR_CLASSES);
      default ->
          parsers.stream()
              .anyMatch(
                  name -> Pattern.compile("\\{!(type=)?" + name + "\\b").matcher(text).find());
    };
  }
}
