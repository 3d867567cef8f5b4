package keyphrases.language.de;

import java.util.Locale;

/** What can be said of a German word from its letters. */
final class GermanSpelling {
  private GermanSpelling() {}

  static String capitalise(String word) {
    return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  /** Equal for spellings that differ only by letter case and ß. */
  static String fold(String word) {
    return word.toLowerCase(Locale.ROOT).replace("ß", "ss");
  }

  /** A word without the ending that it would have as an adjective before a noun. */
  static String adjectiveStem(String word) {
    int last = word.length() - 1;
    if (last >= 2 && word.charAt(last) == 'e') {
      return word.substring(0, last);
    }
    boolean two =
        last >= 3 && word.charAt(last - 1) == 'e' && "mnrs".indexOf(word.charAt(last)) >= 0;
    return two ? word.substring(0, last - 1) : word;
  }
}
