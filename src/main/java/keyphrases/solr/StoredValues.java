package keyphrases.solr;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.StoredFields;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrCache;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SolrReturnFields;
import org.jspecify.annotations.Nullable;

/**
 * Reads some fields of a search's documents. It takes from Solr's document cache but adds nothing:
 * Solr's own fetcher would keep each whole document there, however large. Not thread-safe.
 */
final class StoredValues {
  private final SolrIndexSearcher searcher;
  private final Set<String> stored = new HashSet<>();
  private final Set<String> others = new HashSet<>();
  private final SolrReturnFields fromDocValues;
  private @Nullable StoredFields reader;

  StoredValues(SolrIndexSearcher searcher, Collection<String> fields) {
    this.searcher = searcher;
    for (String name : fields) {
      SchemaField field = searcher.getSchema().getField(name);
      // Solr itself then leaves the stored fields alone.
      boolean quick = fields.size() == 1 && field.hasDocValues() && !field.multiValued();
      if (field.stored() && !quick) {
        stored.add(name);
      } else if (field.hasDocValues()) {
        others.add(name);
      }
    }
    fromDocValues = new SolrReturnFields(others, null);
  }

  /** For {@link FieldValues} to read. */
  SolrDocument read(int docId) throws IOException {
    SolrDocument values =
        others.isEmpty()
            ? new SolrDocument()
            : searcher.getDocFetcher().solrDoc(docId, fromDocValues);
    for (IndexableField field : stored.isEmpty() ? new Document() : document(docId)) {
      if (stored.contains(field.name())) {
        values.addField(field.name(), field);
      }
    }
    return values;
  }

  private Document document(int docId) throws IOException {
    SolrCache<Integer, Document> cache = searcher.getDocFetcher().getDocumentCache();
    Document cached = cache == null ? null : cache.get(docId);
    if (cached != null && isLoaded(cached)) {
      return cached;
    }
    if (reader == null) {
      reader = searcher.getRawReader().storedFields();
    }
    return reader.document(docId, stored);
  }

  /** A lazy field, once read, would stay in the cache. */
  private boolean isLoaded(Document cached) {
    for (IndexableField field : cached) {
      if (!(field instanceof Field) && stored.contains(field.name())) {
        return false;
      }
    }
    return true;
  }
}
