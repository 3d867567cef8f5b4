package keyphrases.analysis;

/** A text past the setting {@code maxTextLength} or {@code maxDistinctWords}. */
public final class TextTooLongException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final boolean tooManyWords;

  public TextTooLongException(long length, int limit) {
    this("The text has " + length + " characters or more; maxTextLength allows " + limit, false);
  }

  private TextTooLongException(String message, boolean tooManyWords) {
    super(message);
    this.tooManyWords = tooManyWords;
  }

  static TextTooLongException ofDistinctWords(int limit) {
    return new TextTooLongException(
        "The text has more different words than maxDistinctWords allows: " + limit, true);
  }

  /** Whether the limit was {@code maxDistinctWords}. */
  public boolean hasTooManyWords() {
    return tooManyWords;
  }
}
