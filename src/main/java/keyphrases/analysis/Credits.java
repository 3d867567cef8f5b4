package keyphrases.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyphrases.analysis.tagger.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bylines, datelines, picture credits and a page's furniture out of all phrases. A language's
 * {@code credits.txt} lists the words that give them away. Immutable.
 */
final class Credits {
  /** A longer sentence has content beside its credit. */
  private static final int MAX_SENTENCE_LENGTH = 30;

  private static final int MAX_NAME_LENGTH = 12;

  /** Marks the words of a byline, which count only at the start of a sentence and before a name. */
  private static final String BYLINE = "^";

  record Cue(List<String> tokens, boolean isByline) {}

  /** By their last token, since a first one is often a mark or a stop word. */
  private final Map<String, List<Cue>> cues = new HashMap<>();

  Credits(List<String> lines) {
    for (String line : lines) {
      boolean isByline = line.startsWith(BYLINE);
      String words = line.substring(isByline ? 1 : 0).strip().toLowerCase(Locale.ROOT);
      List<String> tokens = List.of(words.split("\\s+", -1));
      cues.computeIfAbsent(tokens.get(tokens.size() - 1), last -> new ArrayList<>())
          .add(new Cue(tokens, isByline));
    }
  }

  /** Null for most words. */
  @Nullable List<Cue> cuesEndingIn(String lowerCase) {
    return cues.get(lowerCase);
  }

  void mute(Tagging text) {
    for (int s = 0; s < text.sentences(); s++) {
      int start = text.sentenceStart(s);
      int end = text.sentenceStart(s + 1);
      for (int i = start; i < end; i++) {
        List<Cue> ending = text.word(i).creditCues;
        if (ending != null) {
          for (Cue cue : ending) {
            int from = i + 1 - cue.tokens.size();
            if (from >= start && standsAt(cue, text, from)) {
              mute(text, cue, from, start, end);
            }
          }
        }
      }
    }
  }

  private static boolean standsAt(Cue cue, Tagging text, int from) {
    for (int k = 0; k < cue.tokens.size(); k++) {
      Word word = text.word(from + k);
      String wanted = cue.tokens.get(k);
      // The lengths spare most comparisons a look at the spelling.
      if ((word.length() != wanted.length() && !word.isPossessive())
          || !word.lowerCase().equals(wanted)) {
        return false;
      }
    }
    return true;
  }

  private static void mute(Tagging text, Cue cue, int from, int start, int end) {
    int to = from + cue.tokens.size();
    if (cue.isByline) {
      int nameEnd = to;
      while (from == start && nameEnd < end && isInNames(text, nameEnd)) {
        nameEnd++;
      }
      // "By Monday, Smith had left" goes on; a byline does not.
      silence(text, to, nameEnd == end && end - to > 1 ? end : to);
    } else if (text.word(from).shape() == Shape.PUNCTUATION) {
      // "Jane Roe/AP" and "LONDON (Reuters)": the name before it goes too.
      int nameStart = from;
      while (nameStart > Math.max(start, from - MAX_NAME_LENGTH)
          && isInNames(text, nameStart - 1)) {
        nameStart--;
      }
      silence(text, nameStart, to);
    } else if (end - start <= MAX_SENTENCE_LENGTH) {
      silence(text, openingBracket(text, start, from), end);
    } else {
      silence(text, from, to);
    }
  }

  private static boolean isInNames(Tagging text, int token) {
    Word word = text.word(token);
    return word.shape().hasCapital()
        || text.given(token) == Tag.CCONJ
        || (word.shape() == Shape.PUNCTUATION && ",/-|&".contains(word.text()));
  }

  /** A credit in brackets leaves the caption before it. */
  private static int openingBracket(Tagging text, int start, int from) {
    for (int i = from; i > start; i--) {
      if (text.word(i).text().equals("(")) {
        return i;
      }
    }
    return start;
  }

  private static void silence(Tagging text, int from, int to) {
    for (int i = from; i < to; i++) {
      text.set(i, Tag.X);
    }
  }
}
