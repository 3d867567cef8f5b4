package keyphrases.corpus;

import com.carrotsearch.hppc.LongLongHashMap;
import keyphrases.corpus.WordStatistics.Frequency;
import org.apache.lucene.util.BytesRef;

/**
 * For each term of a corpus, the documents that hold it and its uses in them. Terms are known by a
 * 64-bit {@link #key}, so each costs the same few bytes; two that collide only share their counts.
 * Thread-safe once nothing more is added.
 */
final class TermCounts {
  // FNV-1a.
  private static final long EMPTY_KEY = 0xCBF29CE484222325L;
  private static final long PRIME = 0x100000001B3L;

  private static final int HOLDER_BITS = 31;
  private static final long MAX_HOLDERS = (1L << HOLDER_BITS) - 1;
  private static final long MAX_USES = -1L >>> HOLDER_BITS;

  /** The uses, and below them the holders. */
  private final LongLongHashMap counts;

  TermCounts(int expectedTerms) {
    counts = new LongLongHashMap(expectedTerms);
  }

  static long key(BytesRef term) {
    long key = EMPTY_KEY;
    for (int i = term.offset; i < term.offset + term.length; i++) {
      key = (key ^ (term.bytes[i] & 0xFF)) * PRIME;
    }
    return key;
  }

  /** Beyond ASCII, this is not the key of the word's bytes. */
  static long key(String word) {
    long key = EMPTY_KEY;
    for (int i = 0; i < word.length(); i++) {
      key = (key ^ word.charAt(i)) * PRIME;
    }
    return key;
  }

  /** Returns whether the term is new. */
  boolean add(long key, long holders, long uses) {
    int before = counts.size();
    counts.addTo(key, Math.min(uses, MAX_USES) << HOLDER_BITS | Math.min(holders, MAX_HOLDERS));
    return counts.size() > before;
  }

  void remove(long key) {
    counts.remove(key);
  }

  long holders(long key) {
    return counts.get(key) & MAX_HOLDERS;
  }

  long uses(long key) {
    return counts.get(key) >>> HOLDER_BITS;
  }

  /** In a corpus of so many documents and tokens. */
  Frequency frequency(long key, long documents, long tokens) {
    long both = counts.get(key);
    return Frequency.of(both & MAX_HOLDERS, documents, both >>> HOLDER_BITS, tokens);
  }

  long ramBytesAllocated() {
    return counts.ramBytesAllocated();
  }
}
