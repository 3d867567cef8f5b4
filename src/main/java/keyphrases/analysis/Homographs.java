package keyphrases.analysis;

import java.util.Locale;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.analysis.lexicon.Lexicon.Usage;

/** Finds the acronyms that only their capitals tell from an ordinary word: IT, WHO, AIDS, LEDs. */
final class Homographs {

  /** What general text capitalises this often is the same thing when it is written small. */
  private static final int ALWAYS_CAPITALISED = 90;

  private Homographs() {}

  /** Whether a word, or a part between its hyphens, is such an acronym. */
  static boolean isAcronym(String word, Shape shape, Language language) {
    if (shape == Shape.LOWER || !shape.isWord()) {
      return false;
    }
    if (shape == Shape.CAPITALISED) {
      // Many papers write "Aids".
      return word.length() <= Shape.LONGEST_ACRONYM
          && isUsuallyInCapitals(word, language)
          && isOrdinary(word, language);
    }
    for (String part : word.replace(".", "").split("-", -1)) {
      if (Shape.isAcronym(part)
          && isOrdinary(
              Shape.isPluralAcronym(part) ? part.substring(0, part.length() - 1) : part,
              language)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the word is at home in lower case. Without a lexicon, any may be. */
  static boolean isOrdinary(String word, Language language) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    Usage usage = language.lexicon().usage(lowerCase);
    return language.isStopWord(lowerCase)
        || (usage.isKnown()
            ? usage.capitalised() < ALWAYS_CAPITALISED
            : language.lexicon().equals(Lexicon.EMPTY));
  }

  static boolean isUsuallyInCapitals(String word, Language language) {
    return Shape.of(language.lexicon().usage(word.toLowerCase(Locale.ROOT)).spelling())
        == Shape.UPPER;
  }
}
