package keyphrases.language;

import java.util.regex.Pattern;

/** Endings that few names have. They are English, and other languages share or borrow them. */
public final class CommonEndings {
  private static final Pattern WORD =
      Pattern.compile(
          ".{4,}(tion|ment|it(y|ie)|ness|ism|ist|olog(y|ie)|izing|ized|ller|ical|able)s?");

  private CommonEndings() {}

  public static boolean match(String lowerCase) {
    return WORD.matcher(lowerCase).matches();
  }
}
