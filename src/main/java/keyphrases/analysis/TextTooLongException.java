package keyphrases.analysis;

/** A text past the setting {@code maxTextLength} or {@code maxDistinctWords}. */
public final class TextTooLongException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public TextTooLongException(long length, int limit) {
    super("The text has " + length + " characters or more; maxTextLength allows " + limit);
  }

  TextTooLongException(int distinctWords) {
    super("The text has more different words than maxDistinctWords allows: " + distinctWords);
  }
}
