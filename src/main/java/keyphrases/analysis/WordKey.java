package keyphrases.analysis;

import keyphrases.analysis.lexicon.Reading;

/**
 * What stands for a word's lemmas in the keys of phrases. A hyphen counts as a space, so that
 * climate-change and climate change have one key. Keys may change between releases: never store
 * one.
 *
 * @param factor moves a phrase's key on by as many words as this one has parts
 */
record WordKey(long value, long factor, int parts) {
  private static final long BASE = 0x9E3779B97F4A7C15L;

  static WordKey ofLemmas(String lemmas) {
    long value = 0;
    long factor = 1;
    int parts = 0;
    for (int from = 0, to; from <= lemmas.length(); from = to + 1) {
      to = lemmas.indexOf('-', from);
      to = to < 0 ? lemmas.length() : to;
      value = extend(value, BASE, hash(lemmas, from, to, false));
      factor *= BASE;
      parts++;
    }
    return new WordKey(value, factor, parts);
  }

  static WordKey of(Shape shape, Reading reading) {
    return shape.isWord() ? ofLemmas(reading.key()) : new WordKey(hash(reading.key()), BASE, 1);
  }

  static long extend(long phraseKey, long factor, long value) {
    return phraseKey * factor + value;
  }

  static long hash(String text) {
    return hash(text, 0, text.length(), true);
  }

  /** Periods count in numbers, but not in abbreviations: U.S. is US. */
  private static long hash(String text, int from, int to, boolean periodsCount) {
    long hash = 0xCBF29CE484222325L;
    for (int i = from; i < to; i++) {
      if (i == from || text.charAt(i) != '.' || periodsCount) {
        hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
      }
    }
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    return hash ^ (hash >>> 29);
  }
}
