package keyphrases.solr.update;

import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.SolrInputField;
import org.jspecify.annotations.Nullable;

/** Looks inside posted documents: at their children, and at what an atomic update writes. */
final class NestedDocuments {
  private static final Set<String> WRITING = Set.of("set", "add", "add-distinct");

  private NestedDocuments() {}

  /** Visits the children, named or anonymous or inside atomic operations, and then the document. */
  static void forEach(SolrInputDocument document, Consumer<SolrInputDocument> action) {
    for (SolrInputField field : document) {
      visit(field.getValue(), action);
    }
    visit(document.getChildDocuments(), action);
    action.accept(document);
  }

  private static void visit(@Nullable Object value, Consumer<SolrInputDocument> action) {
    if (value instanceof SolrInputDocument child) {
      forEach(child, action);
    } else if (value instanceof Map<?, ?> operations) {
      visit(operations.values(), action);
    } else if (value instanceof Iterable<?> values) {
      values.forEach(item -> visit(item, action));
    }
  }

  /** A plain document of the values that {@code update} sets or adds. */
  static SolrInputDocument newValues(SolrInputDocument update) {
    SolrInputDocument plain = new SolrInputDocument();
    for (SolrInputField field : update) {
      if (field.getValue() instanceof Map<?, ?> operations) {
        WRITING.forEach(operation -> plain.addField(field.getName(), operations.get(operation)));
      } else {
        plain.put(field.getName(), field);
      }
    }
    return plain;
  }
}
