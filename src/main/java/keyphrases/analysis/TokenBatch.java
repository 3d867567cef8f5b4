package keyphrases.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Scanner}'s latest tokens, until their words are looked up together. */
final class TokenBatch {
  private static final int CAPACITY = 64;

  /** What the tokens so far say of whether the next one opens a sentence. */
  enum Ending {
    NONE,
    ABBREVIATION,
    MARK,
    CERTAIN
  }

  private final WordCache cache;
  private final PlainText text;
  private final Tokens tokens;
  private final int[] starts = new int[CAPACITY];
  private final int[] ends = new int[CAPACITY];
  private final long[] hashes = new long[CAPACITY];
  private final @Nullable Ending[] endings = new Ending[CAPACITY];
  private final @Nullable Word[] words = new Word[CAPACITY];
  private int size;

  TokenBatch(WordCache cache, PlainText text, Tokens tokens) {
    this.cache = cache;
    this.text = text;
    this.tokens = tokens;
  }

  void add(int start, int end, long hash, Ending before) {
    starts[size] = start;
    ends[size] = end;
    hashes[size] = hash;
    // Left null for most tokens, since storing a reference takes time.
    if (before != Ending.NONE) {
      endings[size] = before;
    }
    size++;
  }

  boolean isFull() {
    return size == CAPACITY;
  }

  void addAddress(int start, int end, Ending before) {
    flush();
    pass(cache.opaque(text.chars, start, end), start, end, before);
  }

  void flush() {
    cache.getAll(text.chars, starts, ends, hashes, size, words);
    for (int i = 0; i < size; i++) {
      pass(Objects.requireNonNull(words[i]), starts[i], ends[i], endings[i]);
      endings[i] = null;
    }
    size = 0;
  }

  private void pass(Word word, int start, int end, @Nullable Ending before) {
    boolean opens = before != null && opensSentence(word, start, before);
    tokens.add(word, text.originalStart(start), text.originalEnd(end), opens);
  }

  private boolean opensSentence(Word word, int start, Ending before) {
    return switch (before) {
      case NONE -> false;
      case ABBREVIATION -> word.shape() == Shape.CAPITALISED && word.inLowerCase().isStop();
      case MARK -> word.shape() != Shape.LOWER || text.chars[start - 1] == '\n';
      case CERTAIN -> true;
    };
  }
}
