package keyphrases.extract;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import keyphrases.analysis.Document;
import keyphrases.analysis.Passage;
import keyphrases.analysis.Shape;
import keyphrases.analysis.Word;
import keyphrases.analysis.tagger.Tag;
import keyphrases.candidate.Candidates;
import keyphrases.corpus.Commonness;
import keyphrases.rank.Evidence;
import keyphrases.rank.Logarithm;
import keyphrases.rank.Ranked;

/**
 * The words of a document's noun phrases and keyphrases that say most about its subject. The
 * weights do not use the ranker's scores, whose scale differs from one algorithm to the next.
 */
final class SalientWords {
  /** Words in under a twelfth of all documents weigh alike: the rarest match too few to lead. */
  private static final float MAX_RARITY = 2.5f;

  /** Two stories on one person or firm are less often on one subject. */
  private static final float NAME = 0.8f;

  private static final float KEYPHRASE = 1.15f;
  private static final float TITLE = 1.25f;

  /** The first word gains this share, and the word at {@link #LEAD_TOKENS} half of it. */
  private static final float LEAD = 0.6f;

  private static final float LEAD_TOKENS = 50;

  /** Keeps two or three words from deciding a comparison alone. */
  private static final double DAMPING = 0.8;

  /** A German compound is often new, and then matches other articles only by its parts. */
  private static final float CONSTITUENT = 0.7f;

  private static final float RARE_COMPOUND = 0.002f;
  private static final float RARE_COMPOUND_WEIGHT = 0.5f;

  private SalientWords() {}

  /**
   * Stems and their weights, heaviest first.
   *
   * @param chosen the candidates that became keyphrases
   */
  static Map<String, Float> of(Evidence evidence, int[] chosen, int limit) {
    Document document = evidence.document();
    float[] factors = new float[document.types()];
    for (int token = 0; token < document.size(); token++) {
      if (document.type(token) >= 0 && document.tag(token).isNounOrAdjective()) {
        factors[document.type(token)] = 1;
      }
    }
    for (int candidate : chosen) {
      if (candidate != Extraction.ABSENT) {
        markKeyphrase(evidence, candidate, factors);
      }
    }
    boolean[] wanted = new boolean[factors.length];
    for (int type = 0; type < factors.length; type++) {
      wanted[type] = factors[type] > 0;
    }
    Commonness commonness = evidence.commonnessOf(wanted);
    float[] weights = new float[factors.length];
    for (int type = 0; type < factors.length; type++) {
      if (wanted[type]) {
        weights[type] = factors[type] * weight(document, commonness, type);
      }
    }
    Map<String, Float> words = new LinkedHashMap<>();
    Map<String, Float> parts = new LinkedHashMap<>();
    for (int type : Ranked.best(weights, limit)) {
      if (weights[type] > 0) {
        float weight = (float) Math.pow(weights[type], DAMPING);
        Word first = document.word(document.firstTokenOfType(type));
        boolean rare =
            !first.constituents().isEmpty() && commonness.documentShare(type) < RARE_COMPOUND;
        words.putIfAbsent(first.stem(), weight * (rare ? RARE_COMPOUND_WEIGHT : 1));
        for (Word part : first.constituents()) {
          if (part.usage().isKnown() && !part.isStop()) {
            float share =
                (float) part.usage().documents() / document.language().lexicon().documents();
            parts.merge(part.stem(), CONSTITUENT * weight * rarity(share) / MAX_RARITY, Float::sum);
          }
        }
      }
    }
    if (parts.isEmpty()) {
      return words;
    }
    parts.forEach((stem, weight) -> words.merge(stem, weight, Float::sum));
    return heaviest(words.entrySet().stream().filter(word -> word.getValue() > 0), limit);
  }

  /** Heaviest first. A stem that comes twice keeps its greater weight. */
  static Map<String, Float> heaviest(Stream<Map.Entry<String, Float>> words, int limit) {
    Map<String, Float> heaviest = new LinkedHashMap<>();
    words
        .sorted(Comparator.comparingDouble(word -> -word.getValue()))
        .limit(limit)
        .forEach(word -> heaviest.putIfAbsent(word.getKey(), word.getValue()));
    return heaviest;
  }

  private static float rarity(float documentShare) {
    return Math.max(0, Math.min(MAX_RARITY, -Logarithm.of(documentShare)));
  }

  private static void markKeyphrase(Evidence evidence, int candidate, float[] factors) {
    Candidates candidates = evidence.candidates();
    for (int token = candidates.start(candidate); token < candidates.end(candidate); token++) {
      int type = evidence.document().type(token);
      if (type >= 0) {
        factors[type] = KEYPHRASE;
      }
    }
  }

  private static float weight(Document document, Commonness commonness, int type) {
    int first = document.firstTokenOfType(type);
    if (document.word(first).shape() == Shape.NUMBER) {
      return 0;
    }

    return (1 + Logarithm.of(document.countOfType(type)))
        * rarity(commonness.documentShare(type))
        * (document.role(document.passageOf(first)) == Passage.Role.TITLE ? TITLE : 1)
        * (1 + LEAD / (1 + first / LEAD_TOKENS))
        * (document.tag(first) == Tag.PROPN ? NAME : 1);
  }
}
