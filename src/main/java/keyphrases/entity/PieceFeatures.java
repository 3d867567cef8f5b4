package keyphrases.entity;

import static keyphrases.entity.Hashes.hash;

import java.util.function.IntConsumer;
import java.util.stream.Stream;
import keyphrases.analysis.Document;
import keyphrases.analysis.Word;
import keyphrases.analysis.lexicon.Lexicon.Usage;
import keyphrases.analysis.tagger.Tag;
import keyphrases.util.Internal;

/**
 * What a model is told of a piece, as hashes. Most of it depends on the spelling of one piece near
 * it, so that its weights can be summed once for each word. The first number in each hash names the
 * kind of feature, and is part of the file format.
 */
@Internal
public final class PieceFeatures {
  /** How many pieces on either side are looked at. */
  public static final int REACH = 2;

  public static final int WINDOW = 2 * REACH + 1;

  private static final int LONGEST_AFFIX = 6;
  private static final int GRAM = 4;
  private static final int EDGE = -1;
  private static final int[] TAGS =
      Stream.of(Tag.values()).mapToInt(tag -> hash(tag.name())).toArray();

  private final WordClasses classes;

  public PieceFeatures(WordClasses classes) {
    this.classes = classes;
  }

  /** What a piece says of the one that it stands {@code distance} pieces after, or before. */
  public void ofSpelling(Piece piece, int distance, IntConsumer sink) {
    IntConsumer out = feature -> sink.accept(hash(distance, feature));
    Word word = piece.word;
    String lower = word.lowerCase();
    out.accept(hash(1, piece.lowerCase));
    out.accept(hash(2, piece.outline));
    out.accept(hash(3, classes.coarse(piece.spelling)));
    if (Math.abs(distance) == REACH) {
      return;
    }
    Usage usage = word.usage();
    out.accept(hash(4, classes.fine(piece.spelling)));
    out.accept(hash(5, piece.outline, usage.isKnown() ? (usage.capitalised() + 15) / 22 : -1));
    out.accept(hash(6, hash(lower, Math.max(0, lower.length() - 3), lower.length())));
    if (word.isTitle()) {
      out.accept(7);
    }
    if (distance == 0) {
      ofItself(piece, out);
    }
  }

  private void ofItself(Piece piece, IntConsumer out) {
    Word word = piece.word;
    Usage usage = word.usage();
    String lower = word.lowerCase();
    int length = lower.length();
    int capital = word.shape().hasCapital() ? 1 : 0;
    out.accept(10);
    out.accept(hash(11, piece.spelling));
    out.accept(hash(12, hash(Piece.outline(word, 4))));
    out.accept(hash(13, capital, Math.min(length, 14)));
    out.accept(hash(14, piece.outline, Integer.numberOfLeadingZeros(usage.documents()) / 2));
    out.accept(
        hash(15, capital, hash(usage.noun() / 34, usage.verb() / 34, usage.adjective() / 34)));
    out.accept(hash(16, capital, classes.coarse(piece.lowerCase)));
    if (!word.shape().isWord()) {
      return;
    }
    int capitalised = hash(Character.toUpperCase(lower.charAt(0)) + lower.substring(1));
    out.accept(hash(17, classes.coarse(capitalised)));
    out.accept(hash(18, classes.fine(capitalised)));
    if (piece.token != word) {
      out.accept(hash(19, piece.outline, hash(piece.token.lowerCase())));
    }
    for (int size = 2; size <= Math.min(LONGEST_AFFIX, length - 1); size++) {
      out.accept(hash(20, hash(lower, 0, size)));
      out.accept(hash(21, capital, hash(lower, length - size, length)));
    }
    for (int from = 1; from + GRAM < length; from++) {
      out.accept(hash(22, hash(lower, from, from + GRAM)));
    }
  }

  /** What depends on several pieces or on the document, in the sentence from start to end. */
  public void inContext(Pieces pieces, int at, int start, int end, IntConsumer out) {
    Document document = pieces.document();
    Piece piece = pieces.get(at);
    int token = pieces.token(at);
    boolean first = at == start;
    boolean last = at + 1 == end;
    Piece before = pieces.get(first ? at : at - 1);
    Piece after = pieces.get(last ? at : at + 1);
    int wordBefore = first ? EDGE : before.lowerCase;
    int wordAfter = last ? EDGE : after.lowerCase;
    int outlineBefore = first ? EDGE : before.outline;
    int outlineAfter = last ? EDGE : after.outline;
    int tag = TAGS[document.rawTag(token).code()];
    int tagBefore = first ? EDGE : TAGS[document.rawTag(pieces.token(at - 1)).code()];
    int tagAfter = last ? EDGE : TAGS[document.rawTag(pieces.token(at + 1)).code()];
    int wordClass = classes.coarse(piece.spelling);
    out.accept(hash(30, wordBefore, piece.lowerCase));
    out.accept(hash(31, piece.lowerCase, wordAfter));
    out.accept(hash(32, hash(outlineBefore, piece.outline, outlineAfter)));
    out.accept(hash(33, wordBefore, piece.outline));
    out.accept(hash(34, piece.outline, wordAfter));
    out.accept(hash(35, tagBefore, tag));
    out.accept(hash(36, tag, tagAfter));
    out.accept(hash(37, hash(piece.outline, tag, document.isRecased(token) ? 1 : 0)));
    out.accept(hash(38, first ? EDGE : classes.coarse(before.spelling), wordClass));
    out.accept(hash(39, wordClass, last ? EDGE : classes.coarse(after.spelling)));
  }
}
