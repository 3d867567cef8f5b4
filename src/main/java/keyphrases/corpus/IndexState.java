package keyphrases.corpus;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexReader.CacheHelper;
import org.apache.lucene.index.IndexReader.CacheKey;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.jspecify.annotations.Nullable;

/**
 * How much one field held when a reader was open, and in which segments. It keeps no reader alive.
 *
 * @param reader null if the reader cannot be known again
 * @param segments each one's documents with the field
 */
record IndexState(
    @Nullable CacheKey reader, Map<CacheKey, Integer> segments, long documents, long tokens) {
  static final IndexState EMPTY = new IndexState(null, Map.of(), 0, 0);

  /** Words that came with the news since must not look rare for long. */
  private static final long MAX_CHANGED_DOCUMENTS = 100_000;

  static IndexState of(IndexReader reader, String field) throws IOException {
    Map<CacheKey, Integer> segments = new HashMap<>();
    long documents = 0;
    long tokens = 0;
    for (LeafReaderContext leaf : reader.leaves()) {
      Terms terms = leaf.reader().terms(field);
      if (terms != null) {
        documents += terms.getDocCount();
        tokens += terms.getSumTotalTermFreq();
        CacheKey segment = keyOf(leaf.reader().getCoreCacheHelper());
        if (segment != null) {
          segments.put(segment, terms.getDocCount());
        }
      }
    }
    return new IndexState(keyOf(reader.getReaderCacheHelper()), segments, documents, tokens);
  }

  private static @Nullable CacheKey keyOf(@Nullable CacheHelper helper) {
    return helper == null ? null : helper.getKey();
  }

  boolean isOf(IndexReader other) {
    return reader != null && reader.equals(keyOf(other.getReaderCacheHelper()));
  }

  /**
   * Whether frequencies from an earlier state still serve: until half the documents are new or
   * gone. A share changes little in that time, and ranking uses only its logarithm. A merged
   * segment counts as new, since nothing tells what went into it.
   */
  boolean isCloseTo(IndexState earlier) {
    long added = 0;
    for (Map.Entry<CacheKey, Integer> segment : segments.entrySet()) {
      added += earlier.segments.containsKey(segment.getKey()) ? 0 : segment.getValue();
    }
    long changed = Math.max(added, Math.abs(documents - earlier.documents));
    return changed < MAX_CHANGED_DOCUMENTS && 2 * changed < Math.max(documents, earlier.documents);
  }
}
