package keyphrases.analysis.scanner;

import java.util.SplittableRandom;

/** Sixty-four bits that stand for a spelling: comparing its letters would cost a cache miss. */
public final class SpellingHash {
  /** Secret, so that nobody can write a word that is mistaken for another. */
  static final long EMPTY = new SplittableRandom().nextLong();

  private SpellingHash() {}

  public static long of(char[] text, int start, int end) {
    long hash = EMPTY;
    for (int i = start; i < Math.min(end, start + Scanner.MAX_WORD_LENGTH + 1); i++) {
      hash = extend(hash, text[i]);
    }
    return hash;
  }

  static long extend(long hash, char next) {
    return (hash ^ (hash >>> 29) ^ next) * 0x9E3779B97F4A7C15L;
  }
}
