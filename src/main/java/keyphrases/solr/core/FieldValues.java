package keyphrases.solr.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.index.IndexableField;
import org.apache.solr.common.SolrDocumentBase;

/** Reads a field alike from a posted document, a stored one and a shard's response. */
public final class FieldValues {
  private FieldValues() {}

  /** The field's values in their order, without nulls and child documents. */
  public static List<String> strings(SolrDocumentBase<?, ?> document, String field) {
    Collection<?> values = document.getFieldValues(field);
    if (values == null) {
      return List.of();
    }
    List<String> strings = new ArrayList<>(values.size());
    for (Object value : values) {
      if (value instanceof IndexableField stored) {
        strings.add(Objects.requireNonNullElse(stored.stringValue(), ""));
      } else if (value != null && !(value instanceof Map)) {
        strings.add(value.toString());
      }
    }
    return strings;
  }

  /** The field's first value, or the empty string. */
  public static String first(SolrDocumentBase<?, ?> document, String field) {
    List<String> values = strings(document, field);
    return values.isEmpty() ? "" : values.get(0);
  }
}
