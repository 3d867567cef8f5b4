package keyphrases.analysis;

import java.util.Arrays;
import java.util.SplittableRandom;
import keyphrases.memory.CacheAccount;
import keyphrases.memory.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Word} for a slice of text. Bounded by its slots and by the {@link MemoryBudget},
 * and free of locks: a race at worst makes a word twice. No library cache looks up a slice without
 * first copying it into a key.
 */
final class WordCache {
  /** Longer tokens are {@link Shape#OPAQUE}. */
  static final int MAX_WORD_LENGTH = 100;

  private static final int BITS = 17;
  private static final int WAYS = 4;

  /** Secret, so that nobody can write a word that the cache mistakes for another. */
  static final long EMPTY_HASH = new SplittableRandom().nextLong();

  private final Language language;
  private final @Nullable Word[] slots = new Word[1 << BITS];
  private final CacheAccount account = MemoryBudget.JVM.forCache(() -> Arrays.fill(slots, null));

  WordCache(Language language) {
    this.language = language;
  }

  Word get(char[] text, int start, int end) {
    return search(text, start, end, hash(text, start, end));
  }

  /** Sixty-four bits stand for a spelling: comparing it would cost another cache miss. */
  static long hash(char[] text, int start, int end) {
    long hash = EMPTY_HASH;
    for (int i = start; i < Math.min(end, start + MAX_WORD_LENGTH + 1); i++) {
      hash = extend(hash, text[i]);
    }
    return hash;
  }

  static long extend(long hash, char next) {
    return (hash ^ (hash >>> 29) ^ next) * 0x9E3779B97F4A7C15L;
  }

  /**
   * Looks up many slices that have been hashed. Most look-ups miss the processor's cache twice, and
   * in loops as short as these the misses overlap.
   */
  void getAll(
      char[] text, int[] starts, int[] ends, long[] hashes, int count, @Nullable Word[] found) {
    for (int i = 0; i < count; i++) {
      found[i] = slots[slotOf(hashes[i])];
    }
    for (int i = 0; i < count; i++) {
      Word word = found[i];
      if (word == null || word.writtenHash != hashes[i]) {
        found[i] = search(text, starts[i], ends[i], hashes[i]);
      }
    }
  }

  private static int slotOf(long hash) {
    return (int) (hash >>> (Long.SIZE - BITS));
  }

  private Word search(char[] text, int start, int end, long hash) {
    if (end - start > MAX_WORD_LENGTH) {
      return opaque(text, start, end);
    }
    int slot = slotOf(hash);
    for (int way = 0; way < WAYS; way++) {
      Word word = slots[slot ^ way];
      if (word != null && word.writtenHash == hash) {
        return word;
      }
    }
    return add(new String(text, start, end - start), hash, slot);
  }

  private Word add(String written, long hash, int slot) {
    Word word = new Word(language, written, false, hash);
    // The word that is rarest in general text gives way.
    int victim = slot;
    for (int way = 1; way < WAYS && slots[victim] != null; way++) {
      victim = count(slots[slot ^ way]) < count(slots[victim]) ? slot ^ way : victim;
    }
    Word evicted = slots[victim];
    slots[victim] = word;
    noteGrowth(word.bytes() - (evicted == null ? 0 : evicted.bytes()));
    return word;
  }

  void noteGrowth(int bytes) {
    account.add(bytes);
  }

  Word opaque(char[] text, int start, int end) {
    int length = Math.min(end - start, MAX_WORD_LENGTH);
    return new Word(language, new String(text, start, length), true, 0);
  }

  private static int count(@Nullable Word word) {
    if (word == null) {
      return -1;
    }
    return word.shape() == Shape.PUNCTUATION ? Integer.MAX_VALUE : word.usage().count();
  }
}
