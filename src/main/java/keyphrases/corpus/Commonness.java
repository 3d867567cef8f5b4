package keyphrases.corpus;

import keyphrases.analysis.Document;
import keyphrases.analysis.Word;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.corpus.WordStatistics.Frequency;
import keyphrases.corpus.WordStatistics.Lookup;
import keyphrases.util.Internal;

/**
 * How common each type of one document is: in the reference corpus, blended with the language's
 * background frequencies by how much the corpus holds. So an empty index works, and a large one
 * speaks for itself. The part of the corpus that is in other languages counts as background too, so
 * that the common words of a minority language do not look rare.
 */
@Internal
public final class Commonness {

  private final float meanLength;
  private final float[] documentShares;
  private final float[] tokenShares;

  /**
   * Blends what the corpus said of a document's words.
   *
   * @param corpus a frequency for each type; for an uncounted one the background serves alone
   * @param ownLanguage how much of the corpus is in the document's language
   * @param backgroundWeight how many of the corpus's documents the background counts for
   */
  Commonness(Document document, Lookup corpus, float ownLanguage, int backgroundWeight) {
    int types = document.types();
    Lexicon background = document.language().lexicon();
    long documents = corpus.documents();
    float corpusWeight = (float) documents / (documents + backgroundWeight);
    float backgroundLength = (float) background.tokens() / background.documents();
    double tokens = corpus.tokens() + (double) backgroundLength * backgroundWeight;
    meanLength = (float) (tokens / (documents + backgroundWeight));
    float oneDocument = 1f / Math.max(1, documents);
    float oneToken = 1f / Math.max(1, corpus.tokens());
    float perDocument = 1f / Math.max(background.documents(), backgroundWeight);
    float perToken = 1f / Math.max(background.tokens(), backgroundWeight);

    float leastDocumentShare = Math.min(oneDocument, perDocument);
    float leastTokenShare = Math.min(oneToken, perToken);

    documentShares = new float[types];
    tokenShares = new float[types];
    for (int type = 0; type < types; type++) {
      Word word = document.word(document.firstTokenOfType(type));
      Frequency found = corpus.frequencies()[type];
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
