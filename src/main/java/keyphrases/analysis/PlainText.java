package keyphrases.analysis;

import org.jspecify.annotations.Nullable;

/** A text without its markup, and where each character stood in the original. */
final class PlainText {
  final char[] chars;
  final int length;
  private final @Nullable OffsetMap offsets;

  PlainText(char[] chars, int length, @Nullable OffsetMap offsets) {
    this.chars = chars;
    this.length = length;
    this.offsets = offsets;
  }

  static PlainText of(String text) {
    return new PlainText(text.toCharArray(), text.length(), null);
  }

  static PlainText of(String text, boolean html) {
    return html && Markup.occursIn(text) ? new Markup(text).strip() : of(text);
  }

  int originalStart(int start) {
    return offsets == null ? start : offsets.start(start);
  }

  /** For a stretch that is not empty. */
  int originalEnd(int end) {
    return offsets == null ? end : offsets.end(end - 1);
  }
}
