package keyphrases.corpus;

import com.carrotsearch.hppc.LongLongHashMap;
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
    return new Frequency((float) holders / documents, (float) occurrences / tokens);
  }

  /** Reads every term once. The result outlives the reader. */
  Snapshot scan() throws IOException {
    LongLongHashMap counts = new LongLongHashMap();
    for (Terms segment : segments()) {
      TermsEnum cursor = segment.iterator();
      for (BytesRef term = cursor.next(); term != null; term = cursor.next()) {
        counts.addTo(hash(term), cursor.totalTermFreq() << Snapshot.HOLDER_BITS | cursor.docFreq());
      }
    }
    return new Snapshot(counts, documents, tokens);
  }

  /** FNV-1a. Two terms that collide would only share a frequency. */
  private static long hash(BytesRef term) {
    long hash = 0xCBF29CE484222325L;
    for (int i = term.offset; i < term.offset + term.length; i++) {
      hash = (hash ^ (term.bytes[i] & 0xFF)) * 0x100000001B3L;
    }
    return hash;
  }

  /** The counts of all terms, each packed into one number. Immutable. */
  record Snapshot(LongLongHashMap counts, long documents, long tokens) {
    private static final int HOLDER_BITS = 31;

    Frequency of(BytesRef term) {
      long packed = counts.get(hash(term));
      long holders = packed & ((1L << HOLDER_BITS) - 1);
      return new Frequency((float) holders / documents, (float) (packed >>> HOLDER_BITS) / tokens);
    }
  }
}
