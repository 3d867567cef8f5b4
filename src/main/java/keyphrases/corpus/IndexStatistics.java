package keyphrases.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import keyphrases.analysis.Passage;
import keyphrases.memory.CacheAccount;
import keyphrases.memory.Footprint;
import keyphrases.memory.MemoryBudget;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * The frequencies in one text field of an index, found through that field's own index analyzer. A
 * word that the analyzer drops is left to the background frequencies, and one that it splits counts
 * as its rarest term. Thread-safe; it holds a bounded cache, so keep one for each field.
 */
public final class IndexStatistics implements WordStatistics {
  private static final int CACHED_WORDS = 200_000;

  /** One seek in one segment costs as much as reading this many terms in order. */
  private static final int TERMS_PER_SEEK = 20;

  /** A larger dictionary is never read whole: it would stall a document, and fill the heap. */
  private static final long MAX_SCANNED_TERMS =
      Math.min(3_000_000, MemoryBudget.JVM.cacheLimit() / Footprint.SCANNED_TERM);

  /**
   * The frequencies since the index last changed much, kept because a look-up visits every segment.
   * They are dropped whole, so a plain map serves, which is read twice as fast as a cache that
   * ranks its entries.
   */
  private static final class Generation {
    final IndexState first;
    final Map<String, Frequency> words = new ConcurrentHashMap<>();
    final AtomicLong seeks = new AtomicLong();
    volatile TermCounter.@Nullable Snapshot snapshot;

    Generation(IndexState first) {
      this.first = first;
    }
  }

  private record View(IndexState state, Generation known) {
    static View empty() {
      return new View(IndexState.EMPTY, new Generation(IndexState.EMPTY));
    }
  }

  private final ReaderSource source;
  private final FieldTerms terms;
  private volatile View latest = View.empty();
  private final CacheAccount account = MemoryBudget.JVM.forCache(() -> latest = View.empty());

  private IndexStatistics(ReaderSource source, FieldTerms terms) {
    this.source = source;
    this.terms = terms;
  }

  public static IndexStatistics of(ReaderSource source, String field, Analyzer analyzer) {
    return new IndexStatistics(source, new FieldTerms(field, analyzer));
  }

  /** The caller keeps the reader open. */
  public static IndexStatistics of(IndexReader reader, String field, Analyzer analyzer) {
    return of(ReaderSource.of(reader), field, analyzer);
  }

  /** Follows the index as the caller refreshes the manager. */
  public static IndexStatistics of(SearcherManager manager, String field, Analyzer analyzer) {
    return of(ReaderSource.of(manager), field, analyzer);
  }

  @Override
  public Lookup lookUp(String[] words) {
    try {
      return source.read(reader -> lookUp(words, reader));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the terms of " + terms.field(), e);
    }
  }

  /** Any live document of the index, read from the same field, which must be stored. */
  @Override
  public Neighbours neighbours() {
    return new IndexNeighbours(
        source, terms, Map.of(terms.field(), Passage.Role.BODY), new MatchAllDocsQuery());
  }

  private Lookup lookUp(String[] words, IndexReader reader) throws IOException {
    View view = viewOf(reader);
    if (view.state.documents() == 0) {
      return NONE.lookUp(words);
    }
    Generation known = view.known;
    Frequency[] frequencies = new Frequency[words.length];
    for (int i = 0; i < words.length; i++) {
      frequencies[i] = known.words.get(words[i]);
    }
    TermCounter counter = new TermCounter(reader, terms.field(), view.state);
    for (int i = 0; i < words.length; i++) {
      if (frequencies[i] == null) {
        frequencies[i] = count(words[i], counter, known);
      }
    }
    return new Lookup(view.state.documents(), view.state.tokens(), frequencies);
  }

  private View viewOf(IndexReader reader) throws IOException {
    View view = latest;
    if (!view.state.isOf(reader)) {
      IndexState now = IndexState.of(reader, terms.field());
      if (now.isCloseTo(view.known.first)) {
        view = new View(now, view.known);
      } else {
        account.empty();
        view = new View(now, new Generation(now));
      }
      latest = view;
    }
    return view;
  }

  private Frequency count(String word, TermCounter counter, Generation known) throws IOException {
    Frequency rarest = Frequency.UNCOUNTED;
    for (BytesRef term : terms.of(word)) {
      TermCounter.Snapshot snapshot = known.snapshot;
      rarest = rarest.orRarer(snapshot == null ? seek(term, counter, known) : snapshot.of(term));
    }
    if (known.words.size() >= CACHED_WORDS) {
      known.words.clear();
      account.add(-Footprint.CACHED_FREQUENCY * CACHED_WORDS);
    }
    known.words.put(word, rarest);
    account.add(Footprint.CACHED_FREQUENCY);
    return rarest;
  }

  /** Once seeking has cost as much as reading all terms would, one thread reads them all. */
  private Frequency seek(BytesRef term, TermCounter counter, Generation known) throws IOException {
    long size = counter.terms();
    long spent = known.seeks.addAndGet((long) TERMS_PER_SEEK * counter.segmentCount());
    if (spent > size && size <= MAX_SCANNED_TERMS && known.seeks.getAndSet(Long.MIN_VALUE) > 0) {
      TermCounter.Snapshot all = counter.scan();
      known.snapshot = all;
      account.add(all.counts().ramBytesAllocated());
    }
    return counter.seek(term);
  }
}
