package keyphrases.rank.statistical;

import keyphrases.analysis.Document;
import keyphrases.candidate.Candidates;
import keyphrases.corpus.Commonness;
import keyphrases.rank.Evidence;
import keyphrases.rank.Logarithm;

/**
 * The classic measures of how much a phrase stands out in one document. An index counts words, not
 * phrases, so a phrase is taken to be as rare as its rarest word, and rarer by a part of each other
 * word's surprise: words that form a phrase are far from independent.
 *
 * <p>Rarity has a ceiling. Past it, a phrase is no more likely to be a topic, and a name that is
 * dropped once would beat a term that the text keeps using.
 */
public final class Salience {
  private static final float OTHER_WORDS = 0.85f;

  /** About one document in a thousand. */
  private static final float MAX_IDF = 7;

  /** About one word in three million. */
  private static final float MAX_SURPRISE = 15;

  private static final float K1 = 1.2f;
  private static final float B = 0.75f;

  private final Document document;
  private final Candidates candidates;
  private final Commonness commonness;
  private final float[] idfOfType;
  private final float saturation;

  public Salience(Evidence evidence) {
    this(evidence, evidence.commonness());
  }

  /** Only for the candidates whose words {@code commonness} covers. */
  public Salience(Evidence evidence, Commonness commonness) {
    document = evidence.document();
    candidates = evidence.candidates();
    this.commonness = commonness;
    idfOfType = new float[document.types()];
    for (int type = 0; type < idfOfType.length; type++) {
      idfOfType[type] = idf(commonness, type);
    }
    saturation = K1 * (1 - B + B * document.size() / commonness.meanLength());
  }

  /** ln(1 + 1 / the share of documents with the word). */
  public static float idf(Commonness commonness, int type) {
    return Logarithm.of(1 + 1 / commonness.documentShare(type));
  }

  public float idfOfType(int type) {
    return idfOfType[type];
  }

  public float idf(int candidate) {
    float sum = 0;
    float max = 0;
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      float idf = document.type(i) < 0 ? 0 : idfOfType[document.type(i)];
      sum += idf;
      max = Math.max(max, idf);
    }
    return max + OTHER_WORDS * (sum - max);
  }

  /** The {@link #idf}, up to its ceiling. */
  float cappedIdf(int candidate) {
    return Math.min(MAX_IDF, idf(candidate));
  }

  /** BM25's saturated count, with Lucene's k1 and b. */
  public float saturated(int count) {
    return count * (K1 + 1) / (count + saturation);
  }

  /** The log-likelihood ratio, or 0 for a phrase that the corpus uses more than the document. */
  public float g2(int candidate) {
    float sum = 0;
    float max = 0;
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      int type = document.type(i);
      float surprise = type < 0 ? 0 : -Logarithm.of(commonness.tokenShare(type));
      sum += surprise;
      max = Math.max(max, surprise);
    }
    float surprise = Math.min(MAX_SURPRISE, max + OTHER_WORDS * (sum - max));
    return g2(candidates.count(candidate), document.size(), surprise);
  }

  /**
   * Dunning's G² for {@code count} in {@code size} tokens against a share of e^-surprise, in the
   * limit of a reference corpus far larger than the document: 2 (a ln(a / E) - a + E).
   */
  static float g2(int count, int size, float surprise) {
    float logRatio = Logarithm.of((float) count / size) + surprise;
    if (logRatio <= 0) {
      return 0;
    }
    // Past e^-16, the expected count is lost in a float.
    float expectedShare = logRatio > 16 ? 0 : (float) Math.exp(-logRatio);
    return Math.max(0, 2 * count * (logRatio - 1 + expectedShare));
  }
}
