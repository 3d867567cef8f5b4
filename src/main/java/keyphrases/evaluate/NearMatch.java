package keyphrases.evaluate;

import keyphrases.embedding.PhraseVectors;
import opennlp.tools.util.StringUtil;

/** When a phrase counts for a label although their keys differ. */
@FunctionalInterface
public interface NearMatch {
  /** Only equal keys match. */
  NearMatch NEVER = (label, phrase) -> false;

  /** One is a run of the other's words, as "turbine" is of "wind turbine". */
  NearMatch PARTIAL =
      (label, phrase) ->
          Labels.holdsWords(label.key(), phrase.key())
              || Labels.holdsWords(phrase.key(), label.key());

  boolean matches(KeyedPhrase label, KeyedPhrase phrase);

  default NearMatch or(NearMatch other) {
    return (label, phrase) -> matches(label, phrase) || other.matches(label, phrase);
  }

  /** At most {@code edits} inserted, deleted or replaced characters turn one key into the other. */
  static NearMatch withinEdits(int edits) {
    return (label, phrase) -> editDistance(label.key(), phrase.key()) <= edits;
  }

  /** The edits leave at least {@code percent} of the longer key's characters alone. */
  static NearMatch similar(double percent) {
    return (label, phrase) -> {
      int length = Math.max(label.key().length(), phrase.key().length());
      return 100.0 * (length - editDistance(label.key(), phrase.key())) >= percent * length;
    };
  }

  /** The cosine of their vectors is at least {@code percent}. */
  static NearMatch closeInMeaning(PhraseVectors vectors, double percent) {
    return (label, phrase) -> 100 * vectors.similarity(label.phrase(), phrase.phrase()) >= percent;
  }

  private static int editDistance(String from, String to) {
    return StringUtil.levenshteinDistance(from, to)[from.length()][to.length()];
  }
}
