package keyphrases.solr.reindex.sweep;

import java.util.List;
import java.util.Optional;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentReader;
import org.apache.solr.search.SolrIndexSearcher;

/** One segment, as one searcher sees it. Its documents keep their numbers in all searchers. */
public record Segment(SolrIndexSearcher searcher, SegmentReader reader, int docBase) {
  public static List<Segment> all(SolrIndexSearcher searcher) {
    return searcher.getRawReader().leaves().stream().map(leaf -> of(searcher, leaf)).toList();
  }

  /** Empty if it was merged away, or all its documents are deleted. */
  static Optional<Segment> named(String name, SolrIndexSearcher searcher) {
    return all(searcher).stream().filter(segment -> segment.name().equals(name)).findFirst();
  }

  private static Segment of(SolrIndexSearcher searcher, LeafReaderContext leaf) {
    return new Segment(
        searcher, (SegmentReader) FilterLeafReader.unwrap(leaf.reader()), leaf.docBase);
  }

  String name() {
    return reader.getSegmentName();
  }

  public boolean isLive(int doc) {
    return FieldHolders.isLive(reader.getLiveDocs(), doc);
  }
}
