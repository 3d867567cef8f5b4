package keyphrases.rank;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keyphrases.analysis.Shape;

/**
 * A finished phrase, reduced to what tells whether another says nearly the same.
 *
 * @param words without punctuation, and in lower case unless they are acronyms
 * @param letters the words run together, as they are written
 */
public record PhraseShape(List<String> words, String letters) {
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Pd}/]+");
  private static final Pattern MARKS = Pattern.compile("[.'’]");

  private static final int SHORTEST_SINGULAR = 3;

  public static PhraseShape of(String phrase) {
    List<String> written =
        Arrays.stream(GAP.split(MARKS.matcher(phrase).replaceAll("")))
            .filter(word -> !word.isEmpty())
            .toList();
    return new PhraseShape(
        written.stream()
            .map(word -> Shape.isAcronym(word) ? word : word.toLowerCase(Locale.ROOT))
            .toList(),
        String.join("", written));
  }

  /**
   * Whether this adds nothing to a list that has a better phrase: it {@link #repeats} that one, is
   * a run of its words, or holds it whole. "Phone" adds nothing to "mobile phone", but "cell line"
   * does to "cell": one word is too general to stand for all that hold it.
   */
  public boolean addsNothingTo(PhraseShape better) {
    return repeats(better) || better.holds(this) || (better.words.size() > 1 && holds(better));
  }

  /**
   * Whether this may pass for another name of a better phrase: the same letters, the same phrase
   * with more or fewer words in front, or the last word of that name.
   */
  public boolean repeats(PhraseShape better) {
    if (letters.equalsIgnoreCase(better.letters)) {
      // NATO is Nato, but ICE is not ice.
      return isCapitalised() == better.isCapitalised() || !(isAcronym() || better.isAcronym());
    }
    if (isPluralOf(better) || better.isPluralOf(this)) {
      return true;
    }
    if (Math.min(words.size(), better.words.size()) >= 2) {
      return endsWith(better) || better.endsWith(this);
    }
    return isCapitalised() && better.isCapitalised() && better.endsWith(this);
  }

  /**
   * Extraction leaves an s on a common noun only where it changes the meaning, as in "goods". Nor
   * is AIDS the plural of "aid", or Windows that of "window".
   */
  private boolean isPluralOf(PhraseShape singular) {
    int length = singular.letters.length();
    return length >= SHORTEST_SINGULAR
        && letters.length() == length + 1
        && letters.endsWith("s")
        && letters.regionMatches(true, 0, singular.letters, 0, length)
        && (words.size() > 1
            || (isCapitalised()
                && singular.isCapitalised()
                && isAcronym() == singular.isAcronym()));
  }

  private boolean isCapitalised() {
    return !letters.isEmpty() && Character.isUpperCase(letters.codePointAt(0));
  }

  private boolean isAcronym() {
    return words.size() == 1 && Shape.isAcronym(letters);
  }

  private boolean holds(PhraseShape part) {
    return Collections.indexOfSubList(words, part.words) >= 0;
  }

  private boolean endsWith(PhraseShape tail) {
    int extra = words.size() - tail.words.size();
    return extra >= 0 && words.subList(extra, words.size()).equals(tail.words);
  }
}
