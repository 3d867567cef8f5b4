package keyphrases.corpus;

import java.util.Arrays;
import java.util.List;
import keyphrases.analysis.Document;
import keyphrases.analysis.Language;
import keyphrases.analysis.Word;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.corpus.WordStatistics.Frequency;
import keyphrases.corpus.WordStatistics.Lookup;

/**
 * How common each type of one document is: in the reference corpus, blended with the language's
 * background frequencies by how much the corpus holds. So an empty index works, and a large one
 * speaks for itself. The part of the corpus that is in other languages counts as background too, so
 * that the common words of a minority language do not look rare.
 */
public final class Commonness {
  private final long documents;
  private final double tokens;
  private final float meanLength;
  private final float[] documentShares;
  private final float[] tokenShares;

  /**
   * Looks the document's words up.
   *
   * @param wanted by type; for the others the background serves alone
   * @param backgroundWeight how many of the corpus's documents the background counts for
   */
  public Commonness(
      Document document, boolean[] wanted, WordStatistics statistics, int backgroundWeight) {
    List<String> markers = document.language().markers();
    int types = document.types();
    int asked = 0;
    for (boolean isWanted : wanted) {
      asked += isWanted ? 1 : 0;
    }
    String[] words = new String[asked + markers.size()];
    for (int m = 0; m < markers.size(); m++) {
      words[asked + m] = markers.get(m);
    }
    for (int type = 0, next = 0; type < types; type++) {
      if (wanted[type]) {
        words[next++] = document.word(document.firstTokenOfType(type)).lowerCase();
      }
    }
    Lookup corpus = statistics.lookUp(words);
    Lexicon background = document.language().lexicon();
    documents = corpus.documents();
    float corpusWeight = (float) documents / (documents + backgroundWeight);
    float backgroundLength = (float) background.tokens() / background.documents();
    tokens = corpus.tokens() + (double) backgroundLength * backgroundWeight;
    meanLength = (float) (tokens / (documents + backgroundWeight));
    float oneDocument = 1f / Math.max(1, documents);
    float oneToken = 1f / Math.max(1, corpus.tokens());
    float perDocument = 1f / Math.max(background.documents(), backgroundWeight);
    float perToken = 1f / Math.max(background.tokens(), backgroundWeight);

    float leastDocumentShare = Math.min(oneDocument, perDocument);
    float leastTokenShare = Math.min(oneToken, perToken);
    float ownLanguage = languageShare(document.language(), corpus);

    documentShares = new float[types];
    tokenShares = new float[types];
    for (int type = 0, next = 0; type < types; type++) {
      Word word = document.word(document.firstTokenOfType(type));
      Frequency found = wanted[type] ? corpus.frequencies()[next++] : Frequency.UNCOUNTED;
      float weight = found.isCounted() ? corpusWeight : 0;
      float rest = 1 - weight * ownLanguage;
      // The corpus may hold this very document, which says nothing about how common its words are.
      float holders = Math.max(0, found.documentShare() - oneDocument);
      float uses = Math.max(0, found.tokenShare() - oneToken * document.countOfType(type));
      documentShares[type] = weight * holders + rest * (word.usage().documents() + 1) * perDocument;
      tokenShares[type] = weight * uses + rest * (word.usage().count() + 1) * perToken;
      // However large the corpus, a word that it lacks is no rarer than one that it has once.
      documentShares[type] = Math.max(leastDocumentShare, documentShares[type]);
      tokenShares[type] = Math.max(leastTokenShare, tokenShares[type]);
    }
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

  /** The documents of the reference corpus, without the background. */
  public long documents() {
    return documents;
  }

  /** The words of the blended corpus. */
  public double tokens() {
    return tokens;
  }

  /** The words in a document of the blended corpus. */
  public float meanLength() {
    return meanLength;
  }

  /** The share of documents that hold a type. Above 0. */
  public float documentShare(int type) {
    return documentShares[type];
  }

  /** The share of all words that are of a type. Above 0. */
  public float tokenShare(int type) {
    return tokenShares[type];
  }
}
