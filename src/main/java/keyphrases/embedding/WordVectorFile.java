package keyphrases.embedding;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Steps through lines of a word and its numbers. fastText puts a line with the counts of words and
 * dimensions first; GloVe does not, and lets a few of its words hold spaces.
 */
final class WordVectorFile {
  private static final Pattern FIELD = Pattern.compile("[^ \t]+");
  private static final Pattern COUNTS = Pattern.compile("[0-9]{1,9} [0-9]{1,9}");
  private static final int MIN_DIMENSIONS = 2;
  private static final int MAX_DIMENSIONS = 10_000;

  private final BufferedReader text;
  private int lineNumber;
  private int entries;
  private int announcedEntries;
  private int dimensions;
  private String word = "";
  private float[] vector = {};

  WordVectorFile(BufferedReader text) {
    this.text = text;
  }

  /** Moves to the next entry, if there is one. */
  boolean next() throws IOException {
    for (String line = text.readLine(); line != null; line = text.readLine()) {
      if (++lineNumber == 1 && line.startsWith("\uFEFF")) {
        line = line.substring(1);
      }
      if (!line.isBlank() && take(line)) {
        return true;
      }
    }
    if (entries < announcedEntries) {
      throw error("the file ends after %d of its %d words".formatted(entries, announcedEntries));
    }
    return false;
  }

  /** Whether the line is an entry, and not the header. */
  private boolean take(String line) {
    String[] fields =
        FIELD
            .matcher(line)
            .results()
            .limit(2L * MAX_DIMENSIONS)
            .map(MatchResult::group)
            .toArray(String[]::new);
    if (dimensions == 0) {
      boolean isHeader = COUNTS.matcher(String.join(" ", fields)).matches();
      dimensions = isHeader ? Integer.parseInt(fields[1]) : fields.length - 1;
      if (dimensions < MIN_DIMENSIONS || dimensions > MAX_DIMENSIONS) {
        throw error(
            "expected a word and %d to %d numbers, separated by spaces"
                .formatted(MIN_DIMENSIONS, MAX_DIMENSIONS));
      }
      if (isHeader) {
        announcedEntries = Integer.parseInt(fields[0]);
        return false;
      }
    }
    int first = fields.length - dimensions;
    if (first < 1 || (first > 1 && Float.isFinite(parse(fields[first - 1])))) {
      throw error("expected %d numbers, found %d".formatted(dimensions, fields.length - 1));
    }
    word = String.join(" ", Arrays.copyOf(fields, first));
    vector = new float[dimensions];
    for (int i = 0; i < dimensions; i++) {
      vector[i] = parse(fields[first + i]);
      if (!Float.isFinite(vector[i])) {
        throw error("'%.40s' is not a number such as -0.25".formatted(fields[first + i]));
      }
    }
    entries++;
    return true;
  }

  private static float parse(String number) {
    try {
      return Float.parseFloat(number);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  private IllegalArgumentException error(String cause) {
    return new IllegalArgumentException("line " + lineNumber + ": " + cause);
  }

  String word() {
    return word;
  }

  float[] vector() {
    return vector;
  }

  int dimensions() {
    return dimensions;
  }
}
