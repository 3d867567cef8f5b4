package keyphrases.analysis;

import java.util.function.Function;
import keyphrases.util.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what a function makes of a word with that {@link Word}, so that it runs once for each
 * spelling. Thread-safe if the function's results are immutable: a race at worst runs it twice.
 */
@Internal
public final class WordMemo<T> {
  /** A word outlives the models that have seen it, so the oldest results give way. */
  private static final int MAX_PER_WORD = 6;

  record Entry(Object owner, Object value, @Nullable Entry older) {}

  /** Stands for this memo in the entries, which must not keep its function alive. */
  private final Object owner = new Object();

  private final Function<Word, T> function;

  public WordMemo(Function<Word, T> function) {
    this.function = function;
  }

  public T get(Word word) {
    return word.recall(this);
  }

  T compute(Word word) {
    return function.apply(word);
  }

  @SuppressWarnings("unchecked")
  @Nullable T findIn(@Nullable Entry entries) {
    for (Entry entry = entries; entry != null; entry = entry.older) {
      if (entry.owner == owner) {
        return (T) entry.value;
      }
    }
    return null;
  }

  Entry prepend(T value, @Nullable Entry entries) {
    return new Entry(owner, value, newest(entries, MAX_PER_WORD - 1));
  }

  static int count(@Nullable Entry entry) {
    return entry == null ? 0 : 1 + count(entry.older);
  }

  private static @Nullable Entry newest(@Nullable Entry entry, int count) {
    return entry == null || count == 0
        ? null
        : new Entry(entry.owner, entry.value, newest(entry.older, count - 1));
  }
}
