package keyphrases.candidate;

import keyphrases.analysis.Document;
import keyphrases.analysis.PhraseKey;
import keyphrases.analysis.Shape;
import keyphrases.analysis.Word;

/** Makes one concept of an acronym and its definition, and of a surname and the full name. */
final class ShortForms {
  private ShortForms() {}

  static void fold(Document document, Mentions mentions) {
    for (int phrase = 0; phrase < mentions.phrases; phrase++) {
      int mention = mentions.firstSound[phrase] - 1;
      if (mention >= 0 && mentions.length[mention] > 1) {
        foldSurname(document, mentions, phrase, mention);
      }
    }
    for (int i = 0; i < document.size(); i++) {
      int start = Acronyms.definitionStart(document, i);
      if (start >= 0) {
        foldAcronym(document, mentions, start, i);
      }
    }
  }

  private static void foldSurname(Document document, Mentions mentions, int phrase, int mention) {
    int start = mentions.start[mention];
    int end = start + mentions.length[mention];
    Word surname = document.word(end - 1);
    if (!isNamePart(surname) || end - start > 3 || surname.isTitle()) {
      return;
    }
    for (int i = start; i < end - 1; i++) {
      Word word = document.word(i);
      if (!isNamePart(word) || word.isPossessive() || !document.language().mayBeGivenName(word)) {
        return;
      }
    }
    // "Harvard University" is no person, so it does not take over "University".
    int alone = mentions.find(PhraseKey.of(document, end - 1, end));
    boolean named = !surname.usage().isKnown() || surname.usage().capitalised() > 30;
    if (alone >= 0 && named && isNamePart(document.word(firstToken(mentions, alone)))) {
      mentions.fold(alone, phrase);
    }
  }

  private static int firstToken(Mentions mentions, int phrase) {
    return mentions.start[mentions.firstSound[phrase] - 1];
  }

  private static boolean isNamePart(Word word) {
    return word.shape() == Shape.CAPITALISED || word.shape() == Shape.MIXED;
  }

  private static void foldAcronym(Document document, Mentions mentions, int start, int acronym) {
    int shortForm = mentions.find(PhraseKey.of(document, acronym, acronym + 1));
    int longForm = mentions.find(PhraseKey.of(document, start, acronym - 1));
    if (shortForm >= 0 && longForm >= 0) {
      mentions.fold(shortForm, longForm);
    }
  }
}
