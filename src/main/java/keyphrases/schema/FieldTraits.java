package keyphrases.schema;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one field of a schema can hold.
 *
 * @param facetable whether Solr can count its values
 * @param returned whether {@code fl=*} shows it
 */
public record FieldTraits(
    Kind kind,
    boolean indexed,
    boolean stored,
    boolean docValues,
    boolean multiValued,
    boolean facetable,
    boolean returned) {

  /** A field's type, as far as the plugin cares. */
  public enum Kind {
    /** Each value is one term, as it was written. */
    STRING,
    TEXT,
    /** Text whose terms bring their own frequencies. */
    FREQUENCIES,
    FLOAT,
    LONG,
    BYTES,
    OTHER
  }

  /** Reads a field and its type, as the Schema API gives them with {@code showDefaults=true}. */
  public static FieldTraits of(Map<?, ?> field, Map<?, ?> type) {
    boolean indexed = isOn(field, "indexed");
    boolean stored = isOn(field, "stored");
    boolean docValues = isOn(field, "docValues");
    return new FieldTraits(
        kindOf(type),
        indexed,
        stored,
        docValues,
        isOn(field, "multiValued"),
        docValues || (indexed && isOn(field, "uninvertible")),
        stored || (docValues && isOn(field, "useDocValuesAsStored")));
  }

  private static boolean isOn(Map<?, ?> properties, String name) {
    return String.valueOf(properties.get(name)).equals("true");
  }

  private static Kind kindOf(Map<?, ?> type) {
    return switch (nameOf(type)) {
      case "strfield" -> Kind.STRING;
      case "textfield" -> kindOfText(type);
      case "floatpointfield", "doublepointfield", "triefloatfield", "triedoublefield" -> Kind.FLOAT;
      case "longpointfield" -> Kind.LONG;
      case "binaryfield" -> Kind.BYTES;
      default -> Kind.OTHER;
    };
  }

  private static Kind kindOfText(Map<?, ?> type) {
    Object given = type.get(type.containsKey("indexAnalyzer") ? "indexAnalyzer" : "analyzer");
    if (!(given instanceof Map<?, ?> analyzer)) {
      return Kind.TEXT;
    }
    List<String> filters =
        analyzer.get("filters") instanceof List<?> steps
            ? steps.stream().map(FieldTraits::nameOf).toList()
            : List.of();
    boolean verbatim =
        nameOf(analyzer.get("tokenizer")).equals("keyword")
            && !analyzer.containsKey("charFilters")
            && filters.stream().allMatch("trim"::equals);
    if (filters.contains("delimitedtermfrequency")) {
      return Kind.FREQUENCIES;
    }
    return verbatim ? Kind.STRING : Kind.TEXT;
  }

  /** A schema names a step as {@code trim} or as {@code solr.TrimFilterFactory}. */
  private static String nameOf(@Nullable Object declaration) {
    if (!(declaration instanceof Map<?, ?> properties)) {
      return "";
    }
    Object name = properties.get(properties.containsKey("class") ? "class" : "name");
    return Objects.toString(name, "")
        .replaceAll(".*\\.|(Tokenizer|(Token)?Filter)Factory$", "")
        .toLowerCase(Locale.ROOT);
  }
}
