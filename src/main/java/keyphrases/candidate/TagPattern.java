package keyphrases.candidate;

import static keyphrases.settings.CandidateSettings.PATTERN;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.analysis.tagger.Tag;
import org.apache.lucene.util.automaton.Automaton;
import org.apache.lucene.util.automaton.Operations;
import org.apache.lucene.util.automaton.RegExp;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;

/** A regular expression over tags, as a deterministic automaton: it never backtracks. */
final class TagPattern {
  static final int START = 0;
  static final int DEAD = -1;

  private static final int MAX_LENGTH = 500;
  private static final int TAGS = Tag.values().length;
  private static final Pattern TOKEN = Pattern.compile("\\s*(?:(\\w+)|([()|?*+])|(\\S))");

  private final int[] steps;
  private final boolean[] accepts;

  TagPattern(String pattern) {
    Automaton automaton = compile(pattern);
    int states = automaton.getNumStates();
    steps = new int[states * TAGS];
    accepts = new boolean[states];
    Arrays.setAll(steps, i -> automaton.step(i / TAGS, 'a' + i % TAGS));
    for (int state = 0; state < states; state++) {
      accepts[state] = automaton.isAccept(state);
    }
  }

  private static Automaton compile(String pattern) {
    if (pattern.length() > MAX_LENGTH) {
      throw PATTERN.reject(pattern.substring(0, 40) + "…", "over " + MAX_LENGTH + " characters");
    }
    String letters = toLetters(pattern);
    try {
      return Operations.determinize(
          new RegExp(letters, RegExp.NONE).toAutomaton(),
          Operations.DEFAULT_DETERMINIZE_WORK_LIMIT);
    } catch (TooComplexToDeterminizeException e) {
      throw PATTERN.reject(pattern, "it is too complex");
    } catch (IllegalArgumentException e) {
      throw PATTERN.reject(pattern, "its brackets or bars do not pair up");
    }
  }

  /** Writes each tag as one letter, for Lucene's regular expressions. */
  private static String toLetters(String pattern) {
    StringBuilder letters = new StringBuilder();
    boolean afterOperand = false;
    Matcher token = TOKEN.matcher(pattern);
    while (token.find()) {
      String text = token.group().strip();
      Tag tag = token.group(1) == null ? null : Tag.parse(text.toUpperCase(Locale.ROOT));
      if (tag != null) {
        Tag also = tag == Tag.NOUN ? Tag.PROPN : tag == Tag.ADP ? Tag.LINK : tag;
        letters.append('[').append(letter(tag)).append(letter(also)).append(']');
      } else if (token.group(2) == null) {
        throw PATTERN.reject(pattern, "'" + text + "' is not a tag");
      } else if (!afterOperand && !text.equals("(")) {
        throw PATTERN.reject(pattern, "no tag stands before '" + text + "'");
      } else {
        letters.append(text);
      }
      afterOperand = !text.equals("(") && !text.equals("|");
    }
    if (!afterOperand) {
      throw PATTERN.reject(pattern, "it ends too early");
    }
    return letters.toString();
  }

  private static char letter(Tag tag) {
    return (char) ('a' + tag.code());
  }

  /** The next state, or {@link #DEAD}. */
  int step(int state, Tag tag) {
    return steps[state * TAGS + tag.code()];
  }

  boolean accepts(int state) {
    return accepts[state];
  }
}
