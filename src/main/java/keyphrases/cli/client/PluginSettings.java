package keyphrases.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import keyphrases.settings.SolrSettings;

/**
 * The settings of all cores or collections that use one configset.
 *
 * @param own by the name of a core or collection, those in which it departs from the shared ones
 */
public record PluginSettings(Map<String, String> shared, Map<String, Map<String, String>> own) {
  private static final String ENABLED = SolrSettings.ENABLED.name();

  /** What a configset without the plugin comes to. */
  public static final PluginSettings OFF = new PluginSettings(Map.of(ENABLED, "false"), Map.of());

  static PluginSettings of(JsonNode processor) {
    Map<String, String> shared = values(processor);
    shared.keySet().removeAll(List.of("name", "class", SolrSettings.COLLECTIONS));
    Map<String, Map<String, String>> own = new TreeMap<>();
    for (Map.Entry<String, JsonNode> one : processor.path(SolrSettings.COLLECTIONS).properties()) {
      own.put(one.getKey(), values(one.getValue()));
    }
    return new PluginSettings(shared, own);
  }

  private static Map<String, String> values(JsonNode arguments) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> setting : arguments.properties()) {
      JsonNode value = setting.getValue();
      List<String> items = new ArrayList<>();
      (value.isArray() ? value : List.of(value)).forEach(item -> items.add(item.asText()));
      values.put(setting.getKey(), String.join(",", items));
    }
    return values;
  }

  /** The processor's arguments. */
  public ObjectNode arguments() {
    ObjectNode arguments = SolrClient.JSON.valueToTree(shared);
    if (!own.isEmpty()) {
      arguments.set(SolrSettings.COLLECTIONS, SolrClient.JSON.valueToTree(own));
    }
    return arguments;
  }

  /** One core's or collection's settings. Empty if the plugin is off there. */
  public Optional<Map<String, String>> inForce(String name) {
    Map<String, String> values = new LinkedHashMap<>(shared);
    values.putAll(own.getOrDefault(name, Map.of()));
    boolean enabled = isEnabled(values);
    values.remove(ENABLED);
    return enabled ? Optional.of(values) : Optional.empty();
  }

  public boolean isOnAnywhere() {
    return isEnabled(shared) || own.keySet().stream().anyMatch(name -> inForce(name).isPresent());
  }

  /** Switched on for all that have no word of their own. An empty value restores the default. */
  public PluginSettings withShared(Map<String, String> changes) {
    Map<String, String> values = new LinkedHashMap<>(shared);
    values.putAll(changes);
    values.values().removeIf(String::isBlank);
    values.remove(ENABLED);
    return new PluginSettings(values, own);
  }

  /** Switched on for one, and as before for the rest. An empty value restores the default. */
  public PluginSettings withOwn(String name, Map<String, String> changes) {
    Map<String, String> values = new LinkedHashMap<>(own.getOrDefault(name, Map.of()));
    values.putAll(changes);
    for (var setting : SolrSettings.CORE) {
      String key = setting.name();
      if (changes.containsKey(key) && changes.get(key).isBlank()) {
        values.compute(key, (k, blank) -> shared.containsKey(k) ? setting.defaultValue() : null);
      }
    }
    values.compute(ENABLED, (key, old) -> isEnabled(shared) ? null : "true");
    return with(name, values);
  }

  /** Switched off for one, which loses its own settings. */
  public PluginSettings without(String name) {
    return with(name, isEnabled(shared) ? Map.of(ENABLED, "false") : Map.of());
  }

  private PluginSettings with(String name, Map<String, String> values) {
    Map<String, Map<String, String>> all = new TreeMap<>(own);
    all.compute(name, (key, old) -> values.isEmpty() ? null : values);
    return new PluginSettings(shared, all);
  }

  private static boolean isEnabled(Map<String, String> values) {
    return SolrSettings.ENABLED.parse(values.getOrDefault(ENABLED, "true"));
  }
}
