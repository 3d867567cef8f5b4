package keyphrases.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import keyphrases.corpus.WordStatistics.Frequency;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;

/**
 * Counts terms over the segments of one field, while its reader is open. Deleted documents count on
 * both sides of each share, so they cancel out. Not thread-safe.
 */
final class TermCounter {
  private final IndexReader reader;
  private final String field;
  private final long documents;
  private final long tokens;
  private final List<Terms> opened = new ArrayList<>();
  private final List<TermsEnum> cursors = new ArrayList<>();

  TermCounter(IndexReader reader, String field, IndexState state) {
    this.reader = reader;
    this.field = field;
    documents = state.documents();
    tokens = state.tokens();
  }

  /** Opened on first use, which most documents are spared. */
  private List<Terms> segments() throws IOException {
    if (opened.isEmpty()) {
      for (LeafReaderContext leaf : reader.leaves()) {
        Terms segment = leaf.reader().terms(field);
        if (segment != null) {
          opened.add(segment);
        }
      }
    }
    return opened;
  }

  int segmentCount() throws IOException {
    return segments().size();
  }

  /** The terms of all segments, repeats included; a great many where a segment cannot tell. */
  long terms() throws IOException {
    long terms = 0;
    for (Terms segment : segments()) {
      terms += segment.size() < 0 ? Integer.MAX_VALUE : segment.size();
    }
    return terms;
  }

  /** Seeks the term in every segment. */
  Frequency seek(BytesRef term) throws IOException {
    long holders = 0;
    long occurrences = 0;
    for (int s = 0; s < segmentCount(); s++) {
      if (s == cursors.size()) {
        cursors.add(segments().get(s).iterator());
      }
      if (cursors.get(s).seekExact(term)) {
        holders += cursors.get(s).docFreq();
        occurrences += cursors.get(s).totalTermFreq();
      }
    }
    return Frequency.of(holders, documents, occurrences, tokens);
  }

  /** Reads every term once. The result outlives the reader. */
  Snapshot scan() throws IOException {
    TermCounts counts = new TermCounts(0);
    for (Terms segment : segments()) {
      TermsEnum cursor = segment.iterator();
      for (BytesRef term = cursor.next(); term != null; term = cursor.next()) {
        counts.add(TermCounts.key(term), cursor.docFreq(), cursor.totalTermFreq());
      }
    }
    return new Snapshot(counts, documents, tokens);
  }

  /** The counts of all terms, and the size of the field when they were read. Immutable. */
  record Snapshot(TermCounts counts, long documents, long tokens) {
    Frequency of(BytesRef term) {
      return counts.frequency(TermCounts.key(term), documents, tokens);
    }
  }
}
