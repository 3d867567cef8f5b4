package keyphrases.candidate;

import keyphrases.analysis.Document;

/** Reads definitions such as "World Health Organization (WHO)". */
public final class Acronyms {
  private static final int MAX_LENGTH = 10;

  private Acronyms() {}

  /**
   * For an acronym in brackets, the first token of the words before it that it stands for, or else
   * -1. Words' initials are tried first; then any letters in order, as by Schwartz and Hearst
   * (2003).
   */
  public static int definitionStart(Document document, int token) {
    if (token < 2
        || !document.word(token - 1).is('(')
        || token + 1 == document.size()
        || !document.word(token + 1).is(')')
        || document.type(token) < 0) {
      return -1;
    }
    String letters = initials(document.word(token).base());
    if (letters.length() < 2 || letters.length() > MAX_LENGTH) {
      return -1;
    }
    int start = spelling(document, token - 1, letters, true);
    return start >= 0 ? start : spelling(document, token - 1, letters, false);
  }

  private static String initials(String acronym) {
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < acronym.length(); i++) {
      char c = acronym.charAt(i);
      if (Character.isUpperCase(c)) {
        letters.append(Character.toLowerCase(c));
      }
    }
    return letters.toString();
  }

  /** The nearest token from which the text up to {@code end} spells the letters, or -1. */
  private static int spelling(Document document, int end, String letters, boolean initialsOnly) {
    int next = letters.length() - 1;
    int limit = Math.max(0, end - letters.length() - 2);
    for (int token = end - 1; token >= limit; token--) {
      String word = document.word(token).lowerCase();
      for (int i = word.length() - 1; i >= 0; i--) {
        boolean initial = i == 0 || word.charAt(i - 1) == '-';
        if (word.charAt(i) == letters.charAt(next) && (initial || (!initialsOnly && next > 0))) {
          if (next-- == 0) {
            return token;
          }
        }
      }
    }
    return -1;
  }
}
