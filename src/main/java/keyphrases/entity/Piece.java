package keyphrases.entity;

import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.Shape;
import keyphrases.analysis.Word;
import keyphrases.analysis.WordMemo;
import keyphrases.util.Internal;

/**
 * The unit that a name is made of: a token, or a part of one. The tokenizer keeps "Paris-based",
 * "cocaine-induced" and "Merkel's" whole, but the names in them end sooner. Immutable.
 */
@Internal
public final class Piece {
  /** Where a piece stands in its token. */
  enum Place {
    ALONE,
    FIRST,
    INNER,
    LAST,
    POSSESSIVE
  }

  private static final WordMemo<Piece[]> PIECES = new WordMemo<>(Piece::split);
  private static final int MIN_PART_BEFORE = 2;
  private static final int MIN_PART_AFTER = 3;

  /** The piece as a word of its own. */
  final Word word;

  final Word token;
  final Place place;
  final boolean hasCapital;

  /** Its stretch of the token's text. */
  final int from;

  final int to;

  // Hashes, for features.
  final int spelling;
  final int lowerCase;
  final int outline;

  private Piece(Word token, int from, int to, Place place) {
    String text = token.text().substring(from, to);
    this.word = text.length() == token.text().length() ? token : token.language().word(text);
    this.token = token;
    this.place = place;
    this.from = from;
    this.to = to;
    hasCapital = place != Place.POSSESSIVE && text.chars().anyMatch(Character::isUpperCase);
    spelling = Hashes.hash(text);
    lowerCase = Hashes.hash(word.lowerCase());
    outline = Hashes.hash(Hashes.hash(outline(word, 1)), Hashes.hash(place.name()));
  }

  /** A token's pieces, in order. Do not change the array. */
  static Piece[] of(Word token) {
    return PIECES.get(token);
  }

  private static Piece[] split(Word token) {
    String base = token.shape().isWord() ? token.base() : token.text();
    List<Piece> pieces = new ArrayList<>();
    int from = 0;
    for (int at = 0; at < base.length() && token.shape().isWord(); at++) {
      if (isJoint(base, from, at)) {
        pieces.add(new Piece(token, from, at, from == 0 ? Place.FIRST : Place.INNER));
        from = at + 1;
      }
    }
    pieces.add(new Piece(token, from, base.length(), from == 0 ? Place.ALONE : Place.LAST));
    if (base.length() < token.text().length()) {
      pieces.add(new Piece(token, base.length(), token.text().length(), Place.POSSESSIVE));
    }
    return pieces.toArray(Piece[]::new);
  }

  /** No name ends inside IL-2, NF-κB, L-dopa or 5-fluorouracil. */
  private static boolean isJoint(String text, int from, int at) {
    if (!isSeparator(text.charAt(at)) || at - from < MIN_PART_BEFORE) {
      return false;
    }
    int end = at + 1;
    while (end < text.length() && !isSeparator(text.charAt(end))) {
      end++;
    }
    return end - at > MIN_PART_AFTER
        && Character.isLetter(text.charAt(at + 1))
        && text.substring(from, at).chars().anyMatch(Character::isLetter);
  }

  private static boolean isSeparator(char c) {
    return c == '-' || c == '/';
  }

  /**
   * The word with X, x and 9 for its letters and digits, and at most {@code run} alike in a row.
   */
  static String outline(Word word, int run) {
    if (word.shape() == Shape.OPAQUE) {
      return word.text().startsWith("@") || word.text().startsWith("#") ? "@x" : "x://";
    }
    StringBuilder outline = new StringBuilder();
    int alike = 0;
    for (char c : word.text().toCharArray()) {
      char kind =
          Character.isUpperCase(c)
              ? 'X'
              : Character.isLetter(c) ? 'x' : Character.isDigit(c) ? '9' : c;
      alike = !outline.isEmpty() && outline.charAt(outline.length() - 1) == kind ? alike + 1 : 1;
      if (alike <= run) {
        outline.append(kind);
      }
    }
    return outline.toString();
  }

  /** Whether it is the ending of "Merkel's". */
  public boolean isPossessive() {
    return place == Place.POSSESSIVE;
  }

  boolean hasLetter() {
    return word.text().chars().anyMatch(Character::isLetter);
  }

  /** The hash under which {@link WordClasses} lists it. */
  public int spelling() {
    return spelling;
  }

  /** Equal for pieces that look alike, such as all capitalised words. */
  public int outline() {
    return outline;
  }
}
