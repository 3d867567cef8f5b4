package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import keyphrases.cli.client.PluginSettings;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrConfiguration;

/**
 * Works out which of our plugins to add or delete. They join a core's update chains and search
 * handlers by themselves, so nothing of the user's is ever sent.
 */
final class ConfigPlan {
  static final String OUR_CLASSES = "keyphrases.";

  private final List<Declaration> shipped = Declaration.shipped("config.json");
  private final SolrConfiguration inForce;
  private final SolrConfiguration overlay;

  ConfigPlan(SolrClient solr) throws IOException {
    inForce = SolrConfiguration.of(solr);
    overlay = SolrConfiguration.overlayOf(solr);
  }

  /** Whether the plugin is loaded, if only for other cores. */
  boolean hasPlugin() {
    return inForce.settings().isPresent();
  }

  PluginSettings settings() {
    return inForce.settings().orElse(PluginSettings.OFF);
  }

  SolrConfiguration inForce() {
    return inForce;
  }

  /** The update processor, with these settings in place of the payload's samples. */
  private Declaration processor(PluginSettings settings) {
    Declaration sample = shipped.stream().filter(ConfigPlan::isProcessor).findFirst().orElseThrow();
    ObjectNode body = sample.body().deepCopy().retain("name", "class");
    body.setAll(settings.arguments());
    return new Declaration(sample.kind(), body);
  }

  private static boolean isProcessor(Declaration plugin) {
    return plugin.kind().equals(SolrConfiguration.PROCESSOR_KIND)
        && plugin.name().equals(SolrConfiguration.PROCESSOR_NAME);
  }

  /**
   * A handler of ours that is there already stays as it is, with any defaults that it was given.
   */
  Changes toSwitchOn(PluginSettings settings) throws SetupException {
    Changes changes = new Changes(Changes.CONFIG);
    for (Declaration entry : shipped) {
      Declaration wanted = isProcessor(entry) ? processor(settings) : entry;
      Optional<JsonNode> existing = inForce.plugin(wanted.kind(), wanted.name());
      if (existing.isEmpty()) {
        changes.add(wanted);
      } else if (!isOurs(existing.get())) {
        throw new SetupException(
            "The %s '%s' exists, of the class %s. The plugin needs that name. Nothing was changed."
                .formatted(wanted.kind(), wanted.name(), existing.get().path("class").asText()));
      } else if (isProcessor(wanted) && !settings().equals(settings)) {
        changes.replace(wanted, overlay.plugin(wanted.kind(), wanted.name()));
      }
    }
    return changes;
  }

  Changes toSwitchOff() {
    Changes changes = new Changes(Changes.CONFIG);
    for (Declaration entry : shipped) {
      if (holds(overlay, entry)) {
        JsonNode body = overlay.plugin(entry.kind(), entry.name()).orElseThrow();
        changes.delete(new Declaration(entry.kind(), (ObjectNode) body));
      }
    }
    return changes;
  }

  /** The names of our plugins of one kind. */
  List<String> names(String kind) {
    return shipped.stream().filter(e -> e.kind().equals(kind)).map(Declaration::name).toList();
  }

  /** Our plugins that stand in solrconfig.xml, where no API can delete them. */
  List<String> handWritten() {
    return shipped.stream()
        .filter(entry -> holds(inForce, entry) && !holds(overlay, entry))
        .map(entry -> entry.kind() + " " + entry.name())
        .toList();
  }

  private static boolean holds(SolrConfiguration configuration, Declaration entry) {
    return configuration.plugin(entry.kind(), entry.name()).filter(ConfigPlan::isOurs).isPresent();
  }

  private static boolean isOurs(JsonNode plugin) {
    return plugin.path("class").asText(OUR_CLASSES).startsWith(OUR_CLASSES);
  }
}
