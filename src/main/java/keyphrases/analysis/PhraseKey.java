package keyphrases.analysis;

import java.util.List;

/**
 * What a user's list knows a phrase by. Never store one.
 *
 * @param words equal in any number, letter case and hyphenation: see {@link Word#extend}
 * @param acronym whether one of the words {@link Word#isHomographAcronym}, so that "IT support" is
 *     not "it supports"
 */
public record PhraseKey(long words, boolean acronym) {
  public static final PhraseKey EMPTY = new PhraseKey(0, false);

  /** That of the tokens from {@code start} to before {@code end}. */
  public static PhraseKey of(Document document, int start, int end) {
    PhraseKey key = EMPTY;
    for (int i = start; i < end; i++) {
      key = key.plus(document.word(i));
    }
    return key;
  }

  public static PhraseKey of(List<Word> words) {
    PhraseKey key = EMPTY;
    for (Word word : words) {
      key = key.plus(word);
    }
    return key;
  }

  public PhraseKey plus(Word word) {
    return new PhraseKey(word.extend(words), acronym || word.isHomographAcronym());
  }

  /** The key of the same words in lower case. */
  public PhraseKey inLowerCase() {
    return new PhraseKey(words, false);
  }

  /** Stands for it in a map of primitives. */
  public long id() {
    return acronym ? ~words : words;
  }
}
