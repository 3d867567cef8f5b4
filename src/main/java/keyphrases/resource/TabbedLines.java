package keyphrases.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import keyphrases.settings.SettingException;

/**
 * A cursor over the cells of a table that we wrote ourselves. It makes no object for a line or a
 * number, since the shipped tables are long and every start of the command line reads them.
 */
public final class TabbedLines {
  private static final int MAX_DIGITS = 18;

  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private final Resource file;
  private final byte[] bytes;
  private int position;
  private int cellStart;

  public TabbedLines(Resource file) {
    this.file = file;
    this.bytes = file.bytes();
    position =
        Arrays.mismatch(bytes, BYTE_ORDER_MARK) == BYTE_ORDER_MARK.length
            ? BYTE_ORDER_MARK.length
            : 0;
  }

  public boolean hasMore() {
    return position < bytes.length;
  }

  /** The text from here to the end, which is decoded only if it is asked for. */
  public Supplier<String> rest() {
    int start = position;
    return () -> new String(bytes, start, bytes.length - start, UTF_8);
  }

  /** Reads a cell that must be {@code wanted}, such as a format's name and version. */
  public void expect(String wanted) {
    String found = text();
    if (!found.equals(wanted)) {
      throw error("expected '" + wanted + "', which this release reads, but found '" + found + "'");
    }
  }

  public String text() {
    int end = nextCell();
    String text = new String(bytes, cellStart, end - cellStart, UTF_8);
    file.checkEncoding(text);
    return text;
  }

  /** A whole number that is not negative. */
  public long number() {
    int end = nextCell();
    long number = 0;
    for (int i = cellStart; i < end; i++) {
      if (bytes[i] < '0' || bytes[i] > '9' || i - cellStart == MAX_DIGITS) {
        throw error("expected a whole number");
      }
      number = number * 10 + (bytes[i] - '0');
    }
    return number;
  }

  /** A finite number. */
  public float decimal() {
    String text = text();
    float number;
    try {
      number = Float.parseFloat(text);
    } catch (NumberFormatException e) {
      number = Float.NaN;
    }
    if (!Float.isFinite(number)) {
      throw error("expected a number, but found '" + text + "'");
    }
    return number;
  }

  /** An error that names the file, and the line of the last cell. */
  public SettingException error(String cause) {
    long line = 1 + IntStream.range(0, cellStart).filter(i -> bytes[i] == '\n').count();
    String brief = cause.length() > 200 ? cause.substring(0, 200) + "…" : cause;
    return new SettingException(file.name() + ", line " + line + ": " + brief);
  }

  private int nextCell() {
    cellStart = position;
    if (!hasMore()) {
      throw error("the file ends too early");
    }
    int end = position;
    while (end < bytes.length && !isSeparator(bytes[end])) {
      end++;
    }
    int next = end;
    while (next < bytes.length && isSeparator(bytes[next])) {
      next++;
    }
    position = next;
    return end;
  }

  private static boolean isSeparator(byte c) {
    return c == '\t' || c == '\n' || c == '\r';
  }
}
