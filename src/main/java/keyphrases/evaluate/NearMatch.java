package keyphrases.evaluate;

import java.util.Arrays;
import keyphrases.embedding.PhraseVectors;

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

  /** Levenshtein's distance, in one row of the usual table. */
  private static int editDistance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}
