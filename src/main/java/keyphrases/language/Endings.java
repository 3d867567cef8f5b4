package keyphrases.language;

import java.util.List;
import java.util.regex.Pattern;

/** What several languages tell from the end of a word. */
public final class Endings {
  /** These are English, and other languages share or borrow them. */
  private static final Pattern COMMON =
      Pattern.compile(
          ".{4,}(tion|ment|it(y|ie)|ness|ism|ist|olog(y|ie)|izing|ized|ller|ical|able)s?");

  private Endings() {}

  /** Whether a word has an ending that few names have. */
  public static boolean isCommon(String lowerCase) {
    return COMMON.matcher(lowerCase).matches();
  }

  public static boolean endsWithAny(String word, List<String> endings) {
    for (int i = 0; i < endings.size(); i++) {
      if (word.endsWith(endings.get(i))) {
        return true;
      }
    }
    return false;
  }
}
