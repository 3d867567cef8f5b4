package keyphrases.analysis.lexicon;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyphrases.resource.Resource;
import keyphrases.resource.TabbedLines;
import keyphrases.settings.SettingException;

/**
 * How general text uses a language's words. It gives the background frequencies, restores letter
 * case, corrects the tagger and tells real singulars from false ones. Immutable.
 */
public final class Lexicon {
  public static final Lexicon EMPTY = new Lexicon(1, 1, Map.of(), List.of());

  private static final String FORMAT = "lexicon 1";

  /**
   * One word's counts. The last five are percentages.
   *
   * @param spelling the commonest one inside a sentence
   * @param capitalised how often it has a capital there
   * @param spaced for a word with hyphens, how often it is written with spaces instead
   */
  public record Usage(
      String spelling,
      int documents,
      int count,
      int capitalised,
      int noun,
      int verb,
      int adjective,
      int spaced) {
    public static final Usage UNKNOWN = new Usage("", 0, 0, 0, 0, 0, 0, 0);

    public boolean isKnown() {
      return count > 0;
    }
  }

  private final long documents;
  private final long tokens;
  private final Map<String, Usage> byLowerCase;
  private final List<Usage> hyphenated;

  private Lexicon(
      long documents, long tokens, Map<String, Usage> byLowerCase, List<Usage> hyphenated) {
    this.hyphenated = hyphenated;
    this.documents = documents;
    this.tokens = tokens;
    this.byLowerCase = byLowerCase;
  }

  /** Reads what {@link #write} wrote. */
  public static Lexicon read(Resource file) {
    TabbedLines lines = new TabbedLines(file);
    lines.expect(FORMAT);
    long documents = lines.number();
    long tokens = lines.number();
    Map<String, Usage> words = new HashMap<>(1 << 17);
    List<Usage> hyphenated = new ArrayList<>();
    while (lines.hasMore()) {
      Usage word = readWord(lines);
      words.put(word.spelling.toLowerCase(Locale.ROOT), word);
      if (word.spelling.indexOf('-') > 0) {
        hyphenated.add(word);
      }
    }
    if (documents == 0 || tokens == 0) {
      throw new SettingException(file.name() + " was counted on no text");
    }
    return new Lexicon(documents, tokens, words, hyphenated);
  }

  private static Usage readWord(TabbedLines lines) {
    return new Usage(
        lines.text(),
        count(lines),
        count(lines),
        count(lines),
        count(lines),
        count(lines),
        count(lines),
        count(lines));
  }

  private static int count(TabbedLines lines) {
    return (int) Math.min(lines.number(), Integer.MAX_VALUE);
  }

  /** Writes the format's name, the corpus's size, and then one line for each word. */
  public static void write(long documents, long tokens, Collection<Usage> words, Writer out)
      throws IOException {
    out.write(FORMAT + "\n" + documents + "\t" + tokens + "\n");
    for (Usage word : words) {
      out.write(word.spelling);
      for (int number :
          new int[] {
            word.documents,
            word.count,
            word.capitalised,
            word.noun,
            word.verb,
            word.adjective,
            word.spaced
          }) {
        out.write("\t" + number);
      }
      out.write('\n');
    }
  }

  public long documents() {
    return documents;
  }

  public long tokens() {
    return tokens;
  }

  public List<Usage> hyphenatedWords() {
    return hyphenated;
  }

  public Usage usage(String lowerCase) {
    return byLowerCase.getOrDefault(lowerCase, Usage.UNKNOWN);
  }

  /** A dictionary's noun is as common as its usual form: "Strassen" is no rarer than "Straße". */
  public Usage usage(String lowerCase, Reading reading) {
    Usage own = usage(lowerCase);
    if (!reading.is(Reading.NOUN)
        || reading.is(Reading.NAME)
        || reading.noun().equalsIgnoreCase(lowerCase)) {
      return own;
    }
    Usage usual = usage(reading.noun().toLowerCase(Locale.ROOT));
    if (usual.documents <= own.documents) {
      return own;
    }
    Usage rest = own.isKnown() ? own : usual;
    String guessed =
        usual.capitalised > 50
            ? Character.toUpperCase(lowerCase.charAt(0)) + lowerCase.substring(1)
            : lowerCase;
    return new Usage(
        own.isKnown() ? own.spelling : guessed,
        usual.documents,
        usual.count,
        rest.capitalised,
        rest.noun,
        rest.verb,
        rest.adjective,
        rest.spaced);
  }
}
