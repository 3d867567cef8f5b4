package keyphrases.rank.learned;

import keyphrases.analysis.Document;
import keyphrases.analysis.Shape;
import keyphrases.analysis.tagger.Tag;
import keyphrases.candidate.Candidates;

/** The features of a candidate's occurrences: where they stand, and between what. */
final class Surroundings {
  /** The first occurrences show well enough how a phrase is used. */
  private static final int SAMPLE = 12;

  private final Document document;
  private final Candidates candidates;
  private final Layout layout;
  private final WordFacts words;
  private final FeatureTable table;

  Surroundings(
      Document document,
      Candidates candidates,
      Layout layout,
      WordFacts words,
      FeatureTable table) {
    this.document = document;
    this.candidates = candidates;
    this.layout = layout;
    this.words = words;
    this.table = table;
  }

  void describe(int candidate, int row) {
    positions(candidate, row);
    neighbours(candidate, row);
  }

  private void positions(int candidate, int row) {
    float size = document.size();
    int first = candidates.firstPosition(candidate);
    int last = candidates.lastPosition(candidate);
    table.set(Feature.FIRST_POSITION, row, first / size);
    table.set(Feature.FIRST_TOKEN, row, first / 16f);
    // Measured from the end, where the levels are finest.
    table.set(Feature.LAST_POSITION, row, 1 - last / size);
    table.set(Feature.SPREAD, row, (last - first) / size);
    table.set(Feature.IN_TITLE, row, first < layout.titleEnd());
    table.set(Feature.IN_CLOSING, row, last >= layout.closingStart());
    int inLead = 0;
    int inOpening = 0;
    int end = candidates.firstOccurrence(candidate + 1);
    for (int o = candidates.firstOccurrence(candidate); o < end; o++) {
      int start = candidates.occurrenceStart(o);
      if (start >= layout.openingEnd()) {
        break;
      }
      inOpening++;
      inLead += start >= layout.titleEnd() && start < layout.leadEnd() ? 1 : 0;
    }
    table.set(Feature.IN_LEAD, row, inLead);
    table.set(Feature.IN_OPENING, row, inOpening);
  }

  private void neighbours(int candidate, int row) {
    int whole = 0;
    int starts = 0;
    int ends = 0;
    int doubtful = 0;
    int plural = 0;
    int afterArticle = 0;
    int afterPreposition = 0;
    int beforePreposition = 0;
    int beforeVerb = 0;
    int beforeMark = 0;
    int enumerated = 0;
    int quoted = 0;
    int shortForm = 0;
    // A majority vote finds the word that most often makes the phrase longer.
    int extension = -1;
    int votes = 0;
    int mostVotes = 0;
    float left = 0;
    float right = 0;
    int sample = Math.min(candidates.count(candidate), SAMPLE);
    int first = candidates.firstOccurrence(candidate);
    for (int o = first; o < first + sample; o++) {
      int start = candidates.occurrenceStart(o);
      int end = candidates.occurrenceEnd(o);
      Tag before = document.continues(start) ? document.tag(start - 1) : Tag.X;
      Tag after = document.continues(end) ? document.tag(end) : Tag.PUNCT;
      boolean opens = !before.isNounOrAdjective();
      boolean closes = !document.continues(end) || !document.mayEndPhrase(end);
      starts += opens ? 1 : 0;
      ends += closes ? 1 : 0;
      if (opens && closes) {
        whole++;
      } else {
        left += opens ? 0 : words.opening(document.type(start - 1));
        right += closes ? 0 : words.closing(document.type(end));
        int neighbour = document.type(closes ? start - 1 : end);
        extension = votes == 0 ? neighbour : extension;
        votes += neighbour == extension ? 1 : -1;
        mostVotes = Math.max(mostVotes, votes);
      }
      doubtful += isDoubtful(start, end) ? 1 : 0;
      plural += document.word(end - 1).isInflected() ? 1 : 0;
      afterArticle += before == Tag.DET ? 1 : 0;
      afterPreposition += isPreposition(before) ? 1 : 0;
      beforePreposition += isPreposition(after) ? 1 : 0;
      beforeVerb += after == Tag.VERB || after == Tag.AUX ? 1 : 0;
      beforeMark += after == Tag.PUNCT ? 1 : 0;
      enumerated += isEnumerated(before, after) ? 1 : 0;
      quoted +=
          isSpeech(start - 1) || isSpeech(end) || (after == Tag.PUNCT && isSpeech(end + 1)) ? 1 : 0;
      if (end - start < candidates.length(candidate) && end - start == 1) {
        shortForm = document.word(start).shape() == Shape.CAPITALISED ? 2 : 1;
      }
    }
    float share = 1f / sample;
    table.set(Feature.WHOLE, row, (float) whole / sample);
    table.set(Feature.WHOLE_COUNT, row, (float) whole * candidates.count(candidate) / sample);
    table.set(Feature.STARTS_PHRASE, row, (float) starts / sample);
    table.set(Feature.ENDS_PHRASE, row, (float) ends / sample);
    table.set(Feature.DOUBTFUL_TAGS, row, doubtful * share);
    table.set(Feature.EXTENDED, row, mostVotes * share);
    table.set(Feature.PLURAL, row, plural * share);
    table.set(Feature.AFTER_ARTICLE, row, afterArticle * share);
    table.set(Feature.AFTER_PREPOSITION, row, afterPreposition * share);
    table.set(Feature.BEFORE_PREPOSITION, row, beforePreposition * share);
    table.set(Feature.BEFORE_VERB, row, beforeVerb * share);
    table.set(Feature.BEFORE_MARK, row, beforeMark * share);
    table.set(Feature.IN_ENUMERATION, row, enumerated * share);
    table.set(Feature.QUOTED, row, quoted * share);
    table.set(Feature.SHORT_FORM, row, shortForm);
    table.set(Feature.LEFT_NEIGHBOUR, row, left / Math.max(1, sample - starts));
    table.set(Feature.RIGHT_NEIGHBOUR, row, right / Math.max(1, sample - ends));
  }

  private static boolean isPreposition(Tag tag) {
    return tag == Tag.ADP || tag == Tag.LINK;
  }

  private static boolean isEnumerated(Tag before, Tag after) {
    return before == Tag.CCONJ || after == Tag.CCONJ || (before == Tag.PUNCT && after == Tag.PUNCT);
  }

  /** "Said" and "says" are the full verbs among the stop words that start so. */
  private boolean isSpeech(int token) {
    return token >= 0
        && token < document.size()
        && document.tag(token) == Tag.VERB
        && document.type(token) < 0
        && document.word(token).initial() == 's';
  }

  /** Whether only the generous tags make it a noun phrase. */
  private boolean isDoubtful(int start, int end) {
    for (int i = start; i < end - 1; i++) {
      if (document.tag(i) == Tag.VERB) {
        return true;
      }
    }
    return !document.mayEndPhrase(end - 1);
  }
}
