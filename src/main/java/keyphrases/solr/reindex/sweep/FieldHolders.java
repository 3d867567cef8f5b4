package keyphrases.solr.reindex.sweep;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which documents have a field's terms or docValues. The schema cannot tell, since it may have
 * changed; nor can the list of fields, which outlives their documents. Remembers each segment
 * without keeping it open. Thread-safe.
 */
public final class FieldHolders {
  private record Known(long docValuesGeneration, Bits holders) {}

  private final Map<IndexReader.CacheKey, Map<String, Known>> segments = new WeakHashMap<>();

  /** The holders in one segment, deleted or not. */
  public synchronized Bits of(LeafReader segment, String field) throws IOException {
    FieldInfo info = segment.getFieldInfos().fieldInfo(field);
    if (info == null) {
      return new Bits.MatchNoBits(segment.maxDoc());
    }
    Map<String, Known> fields =
        segments.computeIfAbsent(segment.getCoreCacheHelper().getKey(), key -> new HashMap<>());
    Known known = fields.get(field);
    if (known == null || known.docValuesGeneration != info.getDocValuesGen()) {
      known = new Known(info.getDocValuesGen(), find(segment, info));
      fields.put(field, known);
    }
    return known.holders;
  }

  /** The live holders in a whole index. */
  public long count(IndexReader reader, String field) throws IOException {
    long count = 0;
    for (LeafReaderContext leaf : reader.leaves()) {
      Bits holders = of(leaf.reader(), field);
      Bits live = leaf.reader().getLiveDocs();
      for (int doc = 0; doc < holders.length(); doc++) {
        count += holders.get(doc) && isLive(live, doc) ? 1 : 0;
      }
    }
    return count;
  }

  static boolean isLive(@Nullable Bits live, int doc) {
    return live == null || live.get(doc);
  }

  private static Bits find(LeafReader segment, FieldInfo info) throws IOException {
    Terms terms = segment.terms(info.name);
    if (terms != null && terms.getDocCount() == segment.maxDoc()) {
      return new Bits.MatchAllBits(segment.maxDoc());
    }
    FixedBitSet holders = new FixedBitSet(segment.maxDoc());
    if (info.hasNorms()) {
      holders.or(segment.getNormValues(info.name));
    } else if (info.getDocValuesType() != DocValuesType.NONE) {
      holders.or(FieldExistsQuery.getDocValuesDocIdSetIterator(info.name, segment));
    } else if (terms != null) {
      TermsEnum each = terms.iterator();
      for (PostingsEnum postings = null; each.next() != null; ) {
        postings = each.postings(postings, PostingsEnum.NONE);
        holders.or(postings);
      }
    }
    return holders;
  }
}
