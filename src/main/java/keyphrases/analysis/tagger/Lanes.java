package keyphrases.analysis.tagger;

/**
 * Scores of fifteen bits, four to a long, so that one addition adds four of them. A negative score
 * borrows from the next lane, so only a sum in which none is negative can be read.
 */
final class Lanes {
  static final int PER_LONG = 4;
  static final int MAX = 0x7FFF;

  private static final int BITS = 16;
  private static final long TOP_BITS = 0x8000_8000_8000_8000L;

  private Lanes() {}

  static int longsFor(int scores) {
    return (scores + PER_LONG - 1) / PER_LONG;
  }

  /** A score in its place within the long that holds lane {@code lane} of a row. */
  static long put(int score, int lane) {
    return (long) score << (BITS * lane);
  }

  static int get(long scores, int lane) {
    return (int) (scores >>> (BITS * lane)) & MAX;
  }

  /** The highest of sixteen scores, times 256, plus its lane. It takes no branch. */
  static int best(long first, long second, long third, long fourth) {
    long secondWins = atLeast(second, first);
    long fourthWins = atLeast(fourth, third);
    long low = choose(secondWins, second, first);
    long high = choose(fourthWins, fourth, third);
    long highWins = atLeast(high, low);
    long scores = choose(highWins, high, low);
    long lanes = (highWins & 0x0008_0008_0008_0008L) | 0x0003_0002_0001_0000L;
    lanes |= choose(highWins, fourthWins, secondWins) & 0x0004_0004_0004_0004L;
    // Now two scores to a long, each with its lane below it.
    long even = (scores & 0x0000_7FFF_0000_7FFFL) << 8 | (lanes & 0x0000_00FF_0000_00FFL);
    long odd = (scores & 0x7FFF_0000_7FFF_0000L) >>> 8 | (lanes >>> 16 & 0x0000_00FF_0000_00FFL);
    return max(max((int) even, (int) (even >>> 32)), max((int) odd, (int) (odd >>> 32)));
  }

  /** All fifteen bits of each lane in which {@code a} is at least {@code b}. */
  private static long atLeast(long a, long b) {
    long tops = ((a | TOP_BITS) - b) & TOP_BITS;
    return tops - (tops >>> (BITS - 1));
  }

  private static long choose(long mask, long ifSet, long otherwise) {
    return otherwise ^ ((ifSet ^ otherwise) & mask);
  }

  private static int max(int a, int b) {
    int difference = a - b;
    return a - (difference & (difference >> 31));
  }
}
