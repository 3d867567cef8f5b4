package keyphrases.corpus;

import java.util.Arrays;
import java.util.List;
import keyphrases.analysis.Document;
import keyphrases.analysis.Language;
import keyphrases.corpus.WordStatistics.Frequency;
import keyphrases.corpus.WordStatistics.Lookup;
import keyphrases.util.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Asks a corpus about one document's types: on demand, and about each at most once. What is said of
 * a type does not depend on which others were asked about, or when. Not thread-safe.
 */
@Internal
public final class TypeFrequencies {
  private final Document document;
  private final WordStatistics statistics;
  private final int backgroundWeight;

  /** By type; null until it has been looked up. */
  private final Frequency[] known;

  private @Nullable Corpus corpus;

  /** The corpus as the first look-up found it. */
  private record Corpus(long documents, long tokens, float ownLanguage) {}

  /**
   * Looks nothing up yet.
   *
   * @param backgroundWeight how many of the corpus's documents the background counts for
   */
  public TypeFrequencies(Document document, WordStatistics statistics, int backgroundWeight) {
    this.document = document;
    this.statistics = statistics;
    this.backgroundWeight = backgroundWeight;
    known = new Frequency[document.types()];
  }

  /** How common the {@code wanted} types are. For the others, the background serves alone. */
  public Commonness commonness(boolean[] wanted) {
    Corpus whole = lookUpMissing(wanted);
    Frequency[] byType = new Frequency[known.length];
    for (int type = 0; type < byType.length; type++) {
      byType[type] = wanted[type] ? known[type] : Frequency.UNCOUNTED;
    }
    Lookup found = new Lookup(whole.documents, whole.tokens, byType);
    return new Commonness(document, found, whole.ownLanguage, backgroundWeight);
  }

  /** The documents of the corpus. */
  public long corpusSize() {
    return corpus == null ? statistics.lookUp(new String[0]).documents() : corpus.documents;
  }

  private Corpus lookUpMissing(boolean[] wanted) {
    int[] missing = new int[known.length];
    int count = 0;
    for (int type = 0; type < known.length; type++) {
      if (wanted[type] && known[type] == null) {
        missing[count++] = type;
      }
    }
    if (corpus != null && count == 0) {
      return corpus;
    }
    List<String> markers = corpus == null ? document.language().markers() : List.of();
    String[] words = new String[count + markers.size()];
    for (int i = 0; i < words.length; i++) {
      words[i] =
          i < count
              ? document.word(document.firstTokenOfType(missing[i])).lowerCase()
              : markers.get(i - count);
    }
    Lookup found = statistics.lookUp(words);
    for (int i = 0; i < count; i++) {
      known[missing[i]] = found.frequencies()[i];
    }
    if (corpus == null) {
      corpus =
          new Corpus(found.documents(), found.tokens(), languageShare(document.language(), found));
    }
    return corpus;
  }

  /**
   * How much of the corpus is in the language, or 1 if about half or more is. Genres differ in
   * their stop words too, so it goes by the upper quartile of the markers, which were looked up
   * last. An analyzer that drops them all was made for this language.
   */
  private static float languageShare(Language language, Lookup corpus) {
    float[] ratios = new float[language.markers().size()];
    int first = corpus.frequencies().length - ratios.length;
    int counted = 0;
    for (int m = 0; m < ratios.length; m++) {
      Frequency found = corpus.frequencies()[first + m];
      if (found.isCounted()) {
        ratios[counted++] =
            found.tokenShare() * language.lexicon().tokens() / language.markerCount(m);
      }
    }
    Arrays.sort(ratios, 0, counted);
    return counted == 0 ? 1 : Math.min(1, 2 * ratios[counted * 3 / 4]);
  }
}
