package keyphrases.train;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.analysis.Document;
import keyphrases.analysis.Language;
import keyphrases.analysis.PhraseKey;
import keyphrases.analysis.Word;
import keyphrases.candidate.Candidates;
import keyphrases.rank.Evidence;
import keyphrases.rank.learned.Keyphraseness;
import keyphrases.rank.learned.LabelCounts;
import keyphrases.rank.learned.LabelCounts.OfPhrase;
import keyphrases.rank.learned.LabelCounts.OfWord;

/** Counts how often words and phrases are labels. Not thread-safe. */
final class LabelCounter {
  /**
   * Which counts say enough to be kept.
   *
   * @param labels a phrase is kept if it was a label this often
   * @param sightings or if it was a candidate this often: then it is known to be a poor one
   * @param wordSightings a word is kept if this many documents hold it
   */
  record Threshold(int labels, int sightings, int wordSightings) {
    /** For the tens of thousands of documents behind a language's file. */
    static final Threshold SHIPPED = new Threshold(2, 30, 5);

    static final Threshold OWN = new Threshold(1, 4, 2);

    OfPhrase apply(OfPhrase counts) {
      return counts.labelled() >= labels || counts.seen() >= sightings ? counts : OfPhrase.NONE;
    }

    OfWord apply(OfWord counts) {
      return counts.seen() >= wordSightings ? counts : OfWord.NONE;
    }
  }

  private final Language language;
  private final Threshold threshold;
  private final LongIntHashMap phraseSeen = new LongIntHashMap();
  private final LongIntHashMap phraseChosen = new LongIntHashMap();
  private final LongIntHashMap phraseLabelled = new LongIntHashMap();
  private final LongIntHashMap wordSeen = new LongIntHashMap();
  private final LongIntHashMap wordChosen = new LongIntHashMap();
  private final LongIntHashMap wordFirst = new LongIntHashMap();
  private final LongIntHashMap wordLast = new LongIntHashMap();
  private final LongObjectHashMap<String> phraseSpellings = new LongObjectHashMap<>();
  private final LongObjectHashMap<String> wordSpellings = new LongObjectHashMap<>();

  LabelCounter(Language language, Threshold threshold) {
    this.language = language;
    this.threshold = threshold;
  }

  /** Counts one document's words, and if asked its phrases. */
  void add(Evidence evidence, List<String> labels, boolean phrases) {
    List<List<Word>> split =
        labels.stream().map(language::words).filter(l -> !l.isEmpty()).toList();
    addWords(evidence.document(), split);
    if (phrases) {
      addPhrases(evidence, split);
    }
  }

  private void addWords(Document document, List<List<Word>> labels) {
    LongHashSet inLabel = new LongHashSet();
    LongHashSet first = new LongHashSet();
    LongHashSet last = new LongHashSet();
    for (List<Word> label : labels) {
      label.forEach(word -> inLabel.add(word.key()));
      last.add(label.get(label.size() - 1).key());
      if (label.size() > 1) {
        first.add(label.get(0).key());
      }
    }
    for (int type = 0; type < document.types(); type++) {
      Word word = document.word(document.firstTokenOfType(type));
      long key = word.key();
      if (word.shape().isWord()) {
        if (wordSeen.addTo(key, 1) == threshold.wordSightings) {
          wordSpellings.put(key, word.base());
        }
        countIf(inLabel, key, wordChosen);
        countIf(first, key, wordFirst);
        countIf(last, key, wordLast);
      }
    }
  }

  private void addPhrases(Evidence evidence, List<List<Word>> labels) {
    LongHashSet labelled = new LongHashSet();
    for (List<Word> label : labels) {
      long key = PhraseKey.of(label).words();
      if (labelled.add(key) && phraseLabelled.addTo(key, 1) == threshold.labels) {
        phraseSpellings.put(key, spelling(label));
      }
    }
    Candidates candidates = evidence.candidates();
    for (int c = 0; c < candidates.size(); c++) {
      long key = candidates.key(c);
      if (phraseSeen.addTo(key, 1) == threshold.sightings) {
        IntStream tokens = IntStream.range(candidates.start(c), candidates.end(c));
        phraseSpellings.put(key, spelling(tokens.mapToObj(evidence.document()::word).toList()));
      }
      countIf(labelled, key, phraseChosen);
    }
  }

  private static void countIf(LongHashSet among, long key, LongIntHashMap counts) {
    if (among.contains(key)) {
      counts.addTo(key, 1);
    }
  }

  private static String spelling(List<Word> words) {
    return words.stream().map(Word::base).collect(Collectors.joining(" "));
  }

  private OfPhrase phrase(long key) {
    return new OfPhrase(phraseSeen.get(key), phraseChosen.get(key), phraseLabelled.get(key));
  }

  private OfWord word(long key) {
    return new OfWord(
        wordSeen.get(key), wordChosen.get(key), wordFirst.get(key), wordLast.get(key));
  }

  /** The counts that reach the threshold. */
  Keyphraseness build() {
    Map<String, OfPhrase> phrases = new TreeMap<>();
    for (LongObjectCursor<String> phrase : phraseSpellings) {
      phrases.put(phrase.value, phrase(phrase.key));
    }
    Map<String, OfWord> words = new TreeMap<>();
    for (LongObjectCursor<String> word : wordSpellings) {
      words.put(word.value, word(word.key));
    }
    return Keyphraseness.of(phrases, words, language);
  }

  /**
   * What {@code all} would be without the documents of this counter. A model must learn from counts
   * that lack the document at hand, as they will lack every document that it is used on.
   */
  LabelCounts removedFrom(LabelCounts all) {
    return new LabelCounts() {
      @Override
      public OfPhrase phrase(long key) {
        OfPhrase a = all.phrase(key);
        OfPhrase b = LabelCounter.this.phrase(key);
        return threshold.apply(
            new OfPhrase(
                less(a.seen(), b.seen()),
                less(a.chosen(), b.chosen()),
                less(a.labelled(), b.labelled())));
      }

      @Override
      public OfWord word(long key) {
        OfWord a = all.word(key);
        OfWord b = LabelCounter.this.word(key);
        return threshold.apply(
            new OfWord(
                less(a.seen(), b.seen()),
                less(a.chosen(), b.chosen()),
                less(a.first(), b.first()),
                less(a.last(), b.last())));
      }
    };
  }

  private static int less(int all, int own) {
    return Math.max(0, all - own);
  }
}
