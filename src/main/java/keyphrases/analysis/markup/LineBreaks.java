package keyphrases.analysis.markup;

/**
 * Tells the line breaks that end a paragraph from those that only wrap a line. Some sources put
 * each paragraph on one line; others, such as wires and PDFs, wrap in the middle of names.
 */
public final class LineBreaks {
  private static final int UNMEASURED = -1;

  private final char[] chars;
  private final int length;
  private int wrapWidth = UNMEASURED;

  public LineBreaks(PlainText text) {
    this.chars = text.chars();
    this.length = text.length();
  }

  /** Whether the white space from {@code from} to the token at {@code to} ends a paragraph. */
  public boolean endsParagraph(int from, int to) {
    int lines = 0;
    int lineStart = from;
    for (int i = from; i < to; i++) {
      char c = chars[i];
      if (c == '\u2029' || c == '\f') {
        return true;
      }
      if (c == '\n' || c == '\u2028' || (c == '\r' && (i + 1 == to || chars[i + 1] != '\n'))) {
        lines++;
        lineStart = i + 1;
      }
    }
    if (lines != 1 || from == 0) {
      return lines > 0;
    }
    if (Character.isLowerCase(chars[to]) || chars[from - 1] == ',') {
      return false;
    }
    boolean indented = to - lineStart > 1 || chars[to - 1] == '\t';
    return indented || !fillsLine(from);
  }

  private boolean fillsLine(int end) {
    if (wrapWidth == UNMEASURED) {
      wrapWidth = measureWrapWidth();
    }
    int enough = wrapWidth * 2 / 3;
    for (int i = end - 1; i >= end - enough; i--) {
      if (i < 0 || chars[i] == '\n') {
        return false;
      }
    }
    return wrapWidth > 0;
  }

  /** The mean length of lines that break before a small letter, or 0 if few lines do. */
  private int measureWrapWidth() {
    int lines = 0;
    int wrapped = 0;
    long width = 0;
    for (int i = 0, lineStart = 0; i + 1 < length; i++) {
      if (chars[i] == '\n') {
        lines++;
        if (Character.isLowerCase(chars[i + 1])) {
          wrapped++;
          width += i - lineStart;
        }
        lineStart = i + 1;
      }
    }
    return wrapped > 0 && wrapped * 5 >= lines ? (int) Math.min(width / wrapped, 200) : 0;
  }
}
