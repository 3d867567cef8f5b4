package keyphrases.solr.request;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.StoredFields;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.ReturnFields;
import org.apache.solr.search.SolrCache;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SolrReturnFields;
import org.jspecify.annotations.Nullable;

/**
 * Reads some fields of a search's documents. Solr's own fetcher keeps each whole document in its
 * cache, however large, so this adds none there that Solr would not load anyway. Not thread-safe.
 */
public final class StoredValues {
  private final SolrIndexSearcher searcher;
  private final Set<String> stored = new HashSet<>();
  private final Set<String> fetched = new HashSet<>();
  private final SolrReturnFields fetchedFields;
  private @Nullable StoredFields reader;

  public StoredValues(SolrIndexSearcher searcher, Collection<String> fields) {
    this(searcher, fields, !needStoredFields(searcher.getSchema(), fields));
  }

  private StoredValues(SolrIndexSearcher searcher, Collection<String> fields, boolean fetchAll) {
    this.searcher = searcher;
    for (String name : fields) {
      SchemaField field = name.isEmpty() ? null : searcher.getSchema().getFieldOrNull(name);
      if (field != null && field.stored() && !fetchAll) {
        stored.add(name);
      } else if (field != null && (field.stored() || field.hasDocValues())) {
        fetched.add(name);
      }
    }
    fetchedFields = new SolrReturnFields(fetched, null);
  }

  /** For short fields of the hits, which one read then serves along with the response. */
  public static StoredValues ofHits(ResponseBuilder rb, Collection<String> fields) {
    ReturnFields shown = rb.rsp.getReturnFields();
    boolean loadedAnyway =
        shown.getLuceneFieldNames() == null
            ? shown.wantsAllFields()
            : needStoredFields(rb.req.getSchema(), shown.getLuceneFieldNames());
    return new StoredValues(rb.req.getSearcher(), fields, loadedAnyway);
  }

  /** Otherwise Solr's fetcher takes them all from doc values. */
  private static boolean needStoredFields(IndexSchema schema, Collection<String> fields) {
    for (String name : fields) {
      SchemaField field = schema.getFieldOrNull(name);
      if (field != null && field.stored() && (field.multiValued() || !field.hasDocValues())) {
        return true;
      }
    }
    return false;
  }

  /** For {@link FieldValues} to read. */
  public SolrDocument read(int docId) throws IOException {
    SolrDocument values =
        fetched.isEmpty()
            ? new SolrDocument()
            : searcher.getDocFetcher().solrDoc(docId, fetchedFields);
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
