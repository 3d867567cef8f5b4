package keyphrases.solr.core;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * All that the plugin keeps of one document, as text under the names of its fields. The summands
 * and the seed are left out, since they follow from the rest.
 */
public record OwnValues(SortedMap<String, List<String>> byField) {
  public static final OwnValues NONE = of(Map.of());

  /** Leaves out the fields without values. */
  public static OwnValues of(Map<String, List<String>> values) {
    SortedMap<String, List<String>> filled = new TreeMap<>(values);
    filled.values().removeIf(List::isEmpty);
    return new OwnValues(filled);
  }

  public List<String> get(String field) {
    return byField.getOrDefault(field, List.of());
  }

  public OwnValues with(String field, String value) {
    SortedMap<String, List<String>> changed = new TreeMap<>(byField);
    changed.put(field, List.of(value));
    return new OwnValues(changed);
  }
}
