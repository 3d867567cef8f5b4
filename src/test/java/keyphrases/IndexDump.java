package keyphrases;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PointValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.SortedNumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.tests.util.TestUtil;
import org.apache.solr.core.SolrCore;
import org.apache.solr.embedded.JettySolrRunner;

/**
 * All that an index holds of each live document, apart from the plugin's fields: stored values,
 * postings, norms, term vectors, points, vectors and docValues.
 */
public final class IndexDump {
  private final LeafReader segment;
  private final List<Map<String, List<Object>>> documents;

  private IndexDump(LeafReader segment) {
    this.segment = segment;
    documents =
        Stream.<Map<String, List<Object>>>generate(TreeMap::new).limit(segment.maxDoc()).toList();
  }

  /** As of the core's last commit. */
  public static Map<String, String> of(JettySolrRunner node, String coreName) throws IOException {
    try (SolrCore core = node.getCoreContainer().getCore(coreName)) {
      return core.withSearcher(searcher -> of(searcher.getRawReader()));
    }
  }

  /** By id. A second copy of an id is an error, and so is whatever Lucene's own checks find. */
  public static Map<String, String> of(IndexReader reader) throws IOException {
    Map<String, String> dump = new TreeMap<>();
    for (LeafReaderContext leaf : reader.leaves()) {
      TestUtil.checkReader(leaf.reader());
      new IndexDump(leaf.reader()).addTo(dump);
    }
    return dump;
  }

  private void addTo(Map<String, String> dump) throws IOException {
    for (FieldInfo field : segment.getFieldInfos()) {
      terms(segment.terms(field.name), field.name + " terms", IntUnaryOperator.identity());
      points(field.name);
      vectors(field.name);
      docValues(field);
      NumericDocValues norms = segment.getNormValues(field.name);
      while (norms != null && norms.nextDoc() != NO_MORE_DOCS) {
        add(norms.docID(), field.name + " norm", norms.longValue());
      }
    }
    for (int doc = 0; doc < segment.maxDoc(); doc++) {
      for (IndexableField field : segment.storedFields().document(doc)) {
        add(doc, field.name() + " stored", field.binaryValue() + " " + field.stringValue());
      }
      Fields vectors = segment.termVectors().get(doc);
      int holder = doc;
      for (String field : vectors == null ? List.<String>of() : vectors) {
        terms(vectors.terms(field), field + " termVector", zero -> holder);
      }
      Map<String, List<Object>> fields = documents.get(doc);
      fields.keySet().removeIf(key -> key.matches(".*(keyphrase|entities_).*"));
      if ((segment.getLiveDocs() == null || segment.getLiveDocs().get(doc))
          && dump.put(segment.storedFields().document(doc).get("id"), fields.toString()) != null) {
        throw new AssertionError("Indexed twice: " + fields);
      }
    }
  }

  private void add(int doc, String key, Object value) {
    documents.get(doc).computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
  }

  private void terms(Terms terms, String key, IntUnaryOperator holder) throws IOException {
    for (TermsEnum each = terms == null ? TermsEnum.EMPTY : terms.iterator();
        each.next() != null; ) {
      PostingsEnum postings = each.postings(null, PostingsEnum.ALL);
      while (postings.nextDoc() != NO_MORE_DOCS) {
        StringBuilder uses = new StringBuilder(Term.toString(each.term()) + "*" + postings.freq());
        for (int i = 0; terms.hasPositions() && i < postings.freq(); i++) {
          uses.append(
              "@%d:%d-%d%s"
                  .formatted(
                      postings.nextPosition(),
                      postings.startOffset(),
                      postings.endOffset(),
                      postings.getPayload()));
        }
        add(holder.applyAsInt(postings.docID()), key, uses.toString());
      }
    }
  }

  private void points(String field) throws IOException {
    PointValues points = segment.getPointValues(field);
    if (points == null) {
      return;
    }
    Map<Integer, TreeSet<String>> found = new TreeMap<>();
    points.intersect(
        new PointValues.IntersectVisitor() {
          @Override
          public void visit(int doc) {
            throw new AssertionError();
          }

          @Override
          public void visit(int doc, byte[] value) {
            found.computeIfAbsent(doc, unused -> new TreeSet<>()).add(Arrays.toString(value));
          }

          @Override
          public PointValues.Relation compare(byte[] min, byte[] max) {
            return PointValues.Relation.CELL_CROSSES_QUERY;
          }
        });
    found.forEach((doc, values) -> add(doc, field + " points", values));
  }

  private void vectors(String field) throws IOException {
    FloatVectorValues vectors = segment.getFloatVectorValues(field);
    while (vectors != null && vectors.nextDoc() != NO_MORE_DOCS) {
      add(vectors.docID(), field + " vector", Arrays.toString(vectors.vectorValue()));
    }
  }

  private void docValues(FieldInfo field) throws IOException {
    String key = field.name + " docValues";
    switch (field.getDocValuesType()) {
      case NUMERIC, SORTED_NUMERIC -> {
        SortedNumericDocValues values = DocValues.getSortedNumeric(segment, field.name);
        while (values.nextDoc() != NO_MORE_DOCS) {
          for (int i = 0; i < values.docValueCount(); i++) {
            add(values.docID(), key, values.nextValue());
          }
        }
      }
      case SORTED, SORTED_SET -> {
        SortedSetDocValues values = DocValues.getSortedSet(segment, field.name);
        while (values.nextDoc() != NO_MORE_DOCS) {
          for (int i = 0; i < values.docValueCount(); i++) {
            add(values.docID(), key, Term.toString(values.lookupOrd(values.nextOrd())));
          }
        }
      }
      case BINARY -> {
        BinaryDocValues values = segment.getBinaryDocValues(field.name);
        while (values.nextDoc() != NO_MORE_DOCS) {
          add(values.docID(), key, values.binaryValue().toString());
        }
      }
      case NONE -> {}
    }
  }
}
