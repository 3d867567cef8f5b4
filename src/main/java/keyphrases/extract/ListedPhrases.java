package keyphrases.extract;

import keyphrases.analysis.Document;
import keyphrases.analysis.PhraseKey;
import keyphrases.candidate.CandidateFinder;
import keyphrases.candidate.PhraseList;
import keyphrases.resource.Fingerprint;

/**
 * Digests all that the blocked phrases and the synonyms say of one document. Two versions of these
 * lists that give it the same digest give it the same phrases.
 */
final class ListedPhrases {
  private final PhraseList blocked;
  private final PhraseList synonyms;
  private final PhraseList vocabulary;
  private final CandidateFinder finder;
  private final int longest;

  ListedPhrases(
      PhraseList blocked, PhraseList synonyms, PhraseList vocabulary, CandidateFinder finder) {
    this.blocked = blocked;
    this.synonyms = synonyms;
    this.finder = finder;
    this.vocabulary = vocabulary;
    longest =
        Math.min(CandidateFinder.LONGEST, Math.max(blocked.longest(), finder.longestListed()));
  }

  /** Adds nothing for a document that has none of their phrases. */
  void describe(Document document, Fingerprint digest) {
    for (int start = 0; start < document.size(); start++) {
      long words = 0;
      for (int end = start + 1; end <= Math.min(document.size(), start + longest); end++) {
        words = document.word(end - 1).extend(words);
        // A form in the vocabulary can lead to a blocked heading.
        if (blocked.hasWords(words) || synonyms.hasWords(words) || vocabulary.hasWords(words)) {
          digest.add(start + "-" + end, effect(PhraseKey.of(document, start, end)));
        }
      }
    }
  }

  private String effect(PhraseKey phrase) {
    PhraseKey concept = finder.concept(phrase);
    String shown = synonyms.spelling(phrase);
    return (blocked.contains(concept) ? "blocked " : "")
        + (blocked.has(concept) ? "exactly " : "")
        + (synonyms.has(phrase) ? "listed " : "")
        + (shown == null ? "" : "as " + shown);
  }
}
