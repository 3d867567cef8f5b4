package keyphrases.solr.core;

import static keyphrases.settings.SolrSettings.TYPES;
import static keyphrases.settings.SolrSettings.TYPE_FIELD;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import keyphrases.settings.Settings;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;

/**
 * The documents that get phrases, in a core that also holds others, such as users or comments.
 *
 * @param values none for all documents
 */
public record DocumentTypes(String field, List<String> values) {
  static final DocumentTypes ALL = new DocumentTypes("", List.of());

  static DocumentTypes of(Settings settings, IndexSchema schema) {
    List<String> values = settings.get(TYPES);
    if (values.isEmpty()) {
      return ALL;
    }
    String name = settings.get(TYPE_FIELD);
    SchemaField field = name.isEmpty() ? null : schema.getFieldOrNull(name);
    if (field == null || !(field.indexed() || field.hasDocValues())) {
      throw TYPE_FIELD.reject(name, "the setting types needs one");
    }
    return new DocumentTypes(name, values);
  }

  /** Whether a posted document is one of them. */
  public boolean include(SolrDocumentBase<?, ?> document) {
    return values.isEmpty()
        || FieldValues.strings(document, field).stream().anyMatch(values::contains);
  }

  /** Finds the indexed ones, whose type need not be stored. Empty for all documents. */
  public Optional<Query> query(QParser parser) {
    if (values.isEmpty()) {
      return Optional.empty();
    }
    SchemaField type = parser.getReq().getSchema().getField(field);
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    values.stream()
        .map(value -> type.getType().getFieldQuery(parser, type, value))
        .filter(Objects::nonNull)
        .forEach(query -> any.add(query, Occur.SHOULD));
    return Optional.of(any.build());
  }
}
