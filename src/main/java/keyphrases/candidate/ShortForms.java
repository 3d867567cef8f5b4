package keyphrases.candidate;

import keyphrases.analysis.Document;
import keyphrases.analysis.PhraseKey;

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
    if (Surnames.isPerson(document, start, end)) {
      int alone = mentions.find(PhraseKey.of(document, end - 1, end));
      if (alone >= 0 && Surnames.isNamePart(document.word(firstToken(mentions, alone)))) {
        mentions.fold(alone, phrase);
      }
    }
  }

  private static int firstToken(Mentions mentions, int phrase) {
    return mentions.start[mentions.firstSound[phrase] - 1];
  }

  private static void foldAcronym(Document document, Mentions mentions, int start, int acronym) {
    int shortForm = mentions.find(PhraseKey.of(document, acronym, acronym + 1));
    int longForm = mentions.find(PhraseKey.of(document, start, acronym - 1));
    if (shortForm >= 0 && longForm >= 0) {
      mentions.fold(shortForm, longForm);
    }
  }
}
