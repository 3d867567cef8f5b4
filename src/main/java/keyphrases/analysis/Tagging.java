package keyphrases.analysis;

import static keyphrases.analysis.Tag.NUM;
import static keyphrases.analysis.Tag.PROPN;
import static keyphrases.analysis.Tag.PUNCT;
import static keyphrases.analysis.Tag.X;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import org.jspecify.annotations.Nullable;

/** One document's tags while a {@link Grammar} repairs them, and what all grammars ask of it. */
final class Tagging {
  final Tokens tokens;
  final WordTypes types;
  final Word[] words;
  final boolean[] breaks;
  final int size;

  /** The best guess for each token. */
  final byte[] tags;

  /** Those tags, with every word that might belong to a noun phrase tagged so. */
  final byte[] generousTags;

  private final LongHashSet stopKeys;

  /** How often each pair of neighbouring types occurs, among types that occur twice. */
  private final LongIntHashMap pairs;

  Tagging(Tokens tokens, WordTypes types, LongHashSet stopKeys) {
    this.tokens = tokens;
    this.types = types;
    this.stopKeys = stopKeys;
    words = tokens.words;
    breaks = tokens.breaks;
    size = tokens.size;
    tags = new byte[size];
    generousTags = new byte[size];
    pairs = new LongIntHashMap(Math.min(size / 8, 1 << 12));
    for (int i = 0; i < size; i++) {
      long pair = pairAt(i);
      if (pair >= 0) {
        pairs.addTo(pair, 1);
      }
    }
  }

  /** Whether the user has stop words beyond the language's. */
  boolean hasOwnStopWords() {
    return !stopKeys.isEmpty();
  }

  private boolean isOwnStopWord(Word word) {
    return stopKeys.contains(word.key()) || stopKeys.contains(PhraseKey.EMPTY.plus(word).id());
  }

  /** The tag of a stop word, a mark, a number or an acronym; null for any other word. */
  @Nullable Tag obviousTag(int i) {
    Word word = words[i];
    if (word.isStop() || (hasOwnStopWords() && isOwnStopWord(word))) {
      return given(i).isNounOrAdjective() || !word.isStop() ? X : given(i);
    }
    return switch (word.shape()) {
      case PUNCTUATION -> PUNCT;
      case OPAQUE -> X;
      case NUMBER -> NUM;
      case UPPER, CODE -> PROPN;
      case CAPITALISED, MIXED, LOWER -> null;
    };
  }

  /** The tagger's tag. */
  Tag given(int i) {
    return Tag.of(tokens.tags[i]);
  }

  Tag tag(int i) {
    return Tag.of(tags[i]);
  }

  Tag generousTag(int i) {
    return Tag.of(generousTags[i]);
  }

  /** Sets both tags. */
  void set(int i, Tag tag) {
    tags[i] = tag.code();
    generousTags[i] = tag.code();
  }

  /** Sets the generous tag alone. */
  void allow(int i, Tag tag) {
    generousTags[i] = tag.code();
  }

  /** Whether a phrase may run from the token before into this one. False past the end. */
  boolean continues(int i) {
    return i > 0 && i < size && !breaks[i];
  }

  /** The tag of the token before, or PUNCT at a break. */
  Tag before(int i) {
    return continues(i) ? tag(i - 1) : PUNCT;
  }

  Tag after(int i) {
    return continues(i + 1) ? tag(i + 1) : PUNCT;
  }

  /** Whether token {@code i} is a short number that the document repeats after the same word. */
  boolean isVersion(int i) {
    return words[i].shape() == Shape.NUMBER && words[i].text().length() <= 3 && repeats(i - 1);
  }

  /** Whether the pair that starts at token {@code i} occurs more than once. */
  boolean repeats(int i) {
    long pair = i < 0 ? -1 : pairAt(i);
    return pair >= 0 && pairs.get(pair) > 1;
  }

  /** A token with the next word, directly or over one stop word; -1 if it cannot repeat. */
  private long pairAt(int i) {
    int left = types.ofToken[i];
    if (left < 0 || types.counts[left] < 2 || i + 1 == size || breaks[i + 1]) {
      return -1;
    }
    int right = types.ofToken[i + 1];
    long between = 0;
    if (right < 0 && i + 2 < size && !breaks[i + 2] && words[i + 1].isStop()) {
      right = types.ofToken[i + 2];
      between = (words[i + 1].key() & 0x3F) + 1;
    }
    return right < 0 || types.counts[right] < 2 ? -1 : between << 56 | (long) left << 28 | right;
  }
}
