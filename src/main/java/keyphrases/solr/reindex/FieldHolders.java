package keyphrases.solr.reindex;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import keyphrases.solr.CoreKeyphrases;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PointValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.FieldExistsQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.util.BitSet;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.SparseFixedBitSet;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Which documents have a field's terms, points, vectors or docValues. The schema cannot tell, since
 * it may have changed; nor can the list of fields, which outlives their documents. Remembers each
 * segment without keeping it open. Not thread-safe.
 */
final class FieldHolders {
  private record Known(long docValuesGeneration, Bits holders) {}

  private final Map<IndexReader.CacheKey, Map<String, Known>> segments = new WeakHashMap<>();

  /** The holders in one segment, deleted or not. */
  Bits of(LeafReader segment, String field) throws IOException {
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

  /** The documents behind the word statistics, as a stamp records them. */
  long corpusSize(CoreKeyphrases plugin, SolrIndexSearcher searcher) throws IOException {
    Optional<SchemaField> words = plugin.sources().statisticsField();
    return words.isEmpty() ? 0 : count(searcher.getRawReader(), words.get().getName());
  }

  /** The live holders in a whole index. */
  long count(IndexReader reader, String field) throws IOException {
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
    PointValues points = segment.getPointValues(info.name);
    if ((terms != null && terms.getDocCount() == segment.maxDoc())
        || (points != null && points.getDocCount() == segment.maxDoc())) {
      return new Bits.MatchAllBits(segment.maxDoc());
    }
    BitSet holders = new SparseFixedBitSet(segment.maxDoc());
    if (terms != null && !info.hasNorms()) {
      TermsEnum each = terms.iterator();
      for (PostingsEnum postings = null; each.next() != null; ) {
        postings = each.postings(postings, PostingsEnum.NONE);
        holders.or(postings);
      }
    }
    if (points != null) {
      points.intersect(new EveryPoint(holders));
    }
    if (info.hasNorms()
        || info.hasVectorValues()
        || info.getDocValuesType() != DocValuesType.NONE) {
      IndexSearcher searcher = new IndexSearcher(segment);
      searcher.setQueryCache(null);
      Scorer scorer =
          new FieldExistsQuery(info.name)
              .createWeight(searcher, ScoreMode.COMPLETE_NO_SCORES, 1)
              .scorer(segment.getContext());
      if (scorer != null) {
        holders.or(scorer.iterator());
      }
    }
    return holders;
  }

  private record EveryPoint(BitSet holders) implements PointValues.IntersectVisitor {
    @Override
    public void visit(int doc) {
      holders.set(doc);
    }

    @Override
    public void visit(int doc, byte[] value) {
      holders.set(doc);
    }

    @Override
    public PointValues.Relation compare(byte[] min, byte[] max) {
      return PointValues.Relation.CELL_INSIDE_QUERY;
    }
  }
}
