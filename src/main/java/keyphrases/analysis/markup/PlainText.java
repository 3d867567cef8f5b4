package keyphrases.analysis.markup;

import org.jspecify.annotations.Nullable;

/** A text without its markup, and where each character stood in the original. */
public final class PlainText {
  private final char[] chars;
  private final int length;
  private final @Nullable OffsetMap offsets;

  PlainText(char[] chars, int length, @Nullable OffsetMap offsets) {
    this.chars = chars;
    this.length = length;
    this.offsets = offsets;
  }

  public static PlainText of(String text) {
    return new PlainText(text.toCharArray(), text.length(), null);
  }

  public static PlainText of(String text, boolean html) {
    return html && Markup.occursIn(text) ? new Markup(text).strip() : of(text);
  }

  /** Not to be changed. It may be longer than the text. */
  public char[] chars() {
    return chars;
  }

  public int length() {
    return length;
  }

  public int originalStart(int start) {
    return offsets == null ? start : offsets.start(start);
  }

  /** For a stretch that is not empty. */
  public int originalEnd(int end) {
    return offsets == null ? end : offsets.end(end - 1);
  }
}
