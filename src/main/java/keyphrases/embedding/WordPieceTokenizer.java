package keyphrases.embedding;

import com.carrotsearch.hppc.IntArrayList;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;

/**
 * BERT's tokenizer: cleans the text, splits it at spaces and around punctuation, and covers each
 * word with the longest pieces of the vocabulary. Immutable.
 *
 * <p>It gives the ids of Hugging Face's {@code tokenizers} library, with one departure: a text that
 * spells a special token, such as {@code [SEP]}, stays text.
 */
record WordPieceTokenizer(Vocabulary vocabulary, Normalization normalization, TokenMarks marks) {
  /** The first and last code point of each block whose characters BERT takes as words. */
  private static final int[][] IDEOGRAPHS = {
    {0x3400, 0x4DBF},
    {0x4E00, 0x9FFF},
    {0xF900, 0xFAFF},
    {0x20000, 0x2A6DF},
    {0x2A700, 0x2B81F},
    {0x2B920, 0x2CEAF},
    {0x2F800, 0x2FA1F}
  };

  /**
   * How a text is prepared.
   *
   * @param splitsIdeographs whether each Chinese character is a word
   */
  record Normalization(boolean lowerCase, boolean stripAccents, boolean splitsIdeographs) {}

  /**
   * The pieces that words are covered with.
   *
   * @param continuation what a piece starts with, unless it is a word's first
   * @param unknown the id of a word that cannot be covered, or is longer than {@code maxWordLength}
   */
  record Vocabulary(
      Map<String, Integer> ids, String continuation, int unknown, int maxWordLength) {}

  int highestId() {
    return Collections.max(vocabulary.ids.values());
  }

  /** The ids of the text's first {@code maxTokens} tokens. The rest of the text is not read. */
  int[] tokenize(String text, int maxTokens) {
    IntArrayList ids = new IntArrayList();
    StringBuilder word = new StringBuilder();
    for (int at = 0; at < text.length() && ids.size() < maxTokens; ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (isSpace(c)) {
        endWord(word, ids);
      } else if (!isDropped(c)) {
        normalize(c).codePoints().forEach(normal -> append(normal, word, ids));
      }
    }
    endWord(word, ids);
    ids.resize(Math.min(ids.size(), maxTokens));
    return ids.toArray();
  }

  /** One character at a time, since normalising a long run of marks takes quadratic time. */
  private String normalize(int c) {
    String text = Character.toString(c);
    if (normalization.stripAccents && c > 0x7F) {
      text = Normalizer.normalize(text, Normalizer.Form.NFD);
    }
    return normalization.lowerCase ? text.toLowerCase(Locale.ROOT) : text;
  }

  private void append(int c, StringBuilder word, IntArrayList ids) {
    if (isPunctuation(c) || (normalization.splitsIdeographs && isIdeograph(c))) {
      endWord(word, ids);
      endWord(word.appendCodePoint(c), ids);
    } else if (!normalization.stripAccents || Character.getType(c) != Character.NON_SPACING_MARK) {
      word.appendCodePoint(c);
    }
  }

  private void endWord(StringBuilder word, IntArrayList ids) {
    int before = ids.size();
    if (word.codePointCount(0, word.length()) > vocabulary.maxWordLength || !cover(word, ids)) {
      ids.resize(before);
      ids.add(vocabulary.unknown);
    }
    word.setLength(0);
  }

  /** Adds the word's pieces, and tells whether they reach its end. */
  private boolean cover(StringBuilder word, IntArrayList ids) {
    int start = 0;
    int end = word.length();
    while (start < end) {
      String prefix = start == 0 ? "" : vocabulary.continuation;
      Integer id = vocabulary.ids.get(prefix + word.substring(start, end));
      if (id == null) {
        end--;
      } else {
        ids.add(id);
        start = end;
        end = word.length();
      }
    }
    return start == word.length();
  }

  private static boolean isSpace(int c) {
    return c == '\t' || c == '\n' || c == '\r' || Character.isSpaceChar(c);
  }

  private static boolean isDropped(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL, Character.FORMAT, Character.PRIVATE_USE, Character.SURROGATE -> true;
      default -> c == 0xFFFD;
    };
  }

  private static boolean isPunctuation(int c) {
    return switch (Character.getType(c)) {
      case Character.CONNECTOR_PUNCTUATION,
          Character.DASH_PUNCTUATION,
          Character.START_PUNCTUATION,
          Character.END_PUNCTUATION,
          Character.INITIAL_QUOTE_PUNCTUATION,
          Character.FINAL_QUOTE_PUNCTUATION,
          Character.OTHER_PUNCTUATION ->
          true;
      default -> c < 0x7F && !Character.isLetterOrDigit(c);
    };
  }

  private static boolean isIdeograph(int c) {
    for (int[] block : IDEOGRAPHS) {
      if (c <= block[1]) {
        return c >= block[0];
      }
    }
    return false;
  }
}
