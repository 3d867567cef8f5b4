package keyphrases.language.en;

import static keyphrases.analysis.tagger.Tag.ADJ;
import static keyphrases.analysis.tagger.Tag.AUX;
import static keyphrases.analysis.tagger.Tag.DET;
import static keyphrases.analysis.tagger.Tag.NOUN;
import static keyphrases.analysis.tagger.Tag.NUM;
import static keyphrases.analysis.tagger.Tag.PRON;
import static keyphrases.analysis.tagger.Tag.PUNCT;
import static keyphrases.analysis.tagger.Tag.VERB;
import static keyphrases.language.en.EnglishHints.ARTICLE;
import static keyphrases.language.en.EnglishHints.CONTRACTION;
import static keyphrases.language.en.EnglishHints.ENDS_IN_S;
import static keyphrases.language.en.EnglishHints.PARTICIPLE;
import static keyphrases.language.en.EnglishHints.PAST_FORM;
import static keyphrases.language.en.EnglishHints.VERB_FORM;

import keyphrases.analysis.Shape;
import keyphrases.analysis.Tagging;
import keyphrases.analysis.Word;
import keyphrases.analysis.lexicon.Lexicon.Usage;
import keyphrases.analysis.tagger.Tag;

/**
 * Decides between noun and verb for an English word that follows a noun, which is the tagger's
 * commonest error inside phrases. It goes by number: a verb agrees with its subject, and a plural
 * seldom modifies another noun.
 */
final class Agreement {
  /** A word is a possible noun, or verb, if general text uses it so in this percentage. */
  private static final int POSSIBLE = 6;

  /** In fewer documents, a word's use as a verb may have been missed. */
  private static final int RARE = 20;

  private static final int NOUN_OR_VERB = Tag.setOf(NOUN, VERB);
  private static final int VERBS = Tag.setOf(VERB, AUX);

  private final Tagging tagging;

  Agreement(Tagging tagging) {
    this.tagging = tagging;
  }

  void repair(int start, int end) {
    int likeliestVerb = -1;
    for (int i = start + 1; i < end; i++) {
      if (tagging.arePair(i - 1, Tag.NOUNS, NOUN_OR_VERB)
          && isOpen(tagging.word(i))
          && !tagging.word(i - 1).isPossessive()) {
        Tag tag = decide(i, tagging.tag(i), i + 1 < end ? tagging.tag(i + 1) : PUNCT);
        tagging.set(i, tag);
        if (tag == NOUN && agrees(i) && (likeliestVerb < 0 || verb(i) > verb(likeliestVerb))) {
          likeliestVerb = i;
        }
      }
    }
    // A sentence with a period has a verb, and most headlines do.
    if (likeliestVerb >= 0
        && !hasVerb(start, end)
        && (tagging.word(end - 1).is('.') || verb(likeliestVerb) > 4 * POSSIBLE)) {
      tagging.set(likeliestVerb, VERB);
    }
  }

  private boolean hasVerb(int start, int end) {
    for (int i = start; i < end; i++) {
      if (tagging.is(i, VERBS) || tagging.word(i).hasHint(CONTRACTION)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOpen(Word word) {
    return word.shape() == Shape.LOWER
        && !word.isStop()
        && word.parts() == 1
        && !word.hasHint(PARTICIPLE)
        && !word.hasHint(VERB_FORM);
  }

  private int verb(int i) {
    return tagging.word(i).usage().verb();
  }

  /** Whether the word could be the verb of the noun before it. */
  private boolean agrees(int i) {
    Word word = tagging.word(i);
    boolean mayBeVerb = word.usage().verb() >= POSSIBLE || !word.usage().isKnown();
    return mayBeVerb
        && (word.hasHint(PAST_FORM)
            || word.hasHint(ENDS_IN_S) != tagging.word(i - 1).isInflected());
  }

  private Tag decide(int i, Tag tag, Tag next) {
    Word word = tagging.word(i);
    Usage usage = word.usage();
    boolean beforeObject = next == DET || next == NUM || next == PRON;
    boolean beforeVerb = next == AUX || (next == VERB && !tagging.word(i + 1).hasHint(PARTICIPLE));
    if (word.hasHint(ENDS_IN_S)
        && takesArticle(i)
        && (usage.verb() >= POSSIBLE || usage.documents() < RARE)) {
      return VERB;
    }
    if (!usage.isKnown()) {
      return word.hasHint(ENDS_IN_S) && agrees(i) && next == NOUN ? VERB : tag;
    }
    if (!agrees(i)) {
      boolean noun = usage.noun() >= (beforeVerb ? POSSIBLE : 5 * POSSIBLE) || isDetermined(i);
      return noun && usage.noun() >= POSSIBLE && !beforeObject && !word.hasHint(ENDS_IN_S)
          ? NOUN
          : tag;
    }
    if (beforeVerb) {
      return usage.noun() >= POSSIBLE ? NOUN : tag;
    }
    if (word.hasHint(PAST_FORM)) {
      // "Prices rose", but "a tax cut".
      boolean likelyVerb = usage.verb() > usage.noun() && !isDetermined(i);
      return likelyVerb || tagging.word(i - 1).isInflected() ? VERB : tag;
    }
    if (!word.hasHint(ENDS_IN_S)) {
      // "Rivers flood", but "operations research".
      return usage.verb() >= 2 * POSSIBLE ? VERB : tag;
    }
    // "Heat harms crops", but "the rate cuts."
    boolean object = (next.isNoun() && !takesArticle(i + 1)) || next == ADJ || next == DET;
    return usage.verb() > (object ? POSSIBLE : 75) ? VERB : tag;
  }

  /** Whether an article follows the word, which then is seldom a noun. */
  private boolean takesArticle(int i) {
    return tagging.continues(i + 1) && tagging.word(i + 1).hasHint(ARTICLE);
  }

  /** Whether the nouns before the word follow an article. */
  private boolean isDetermined(int i) {
    int first = i - 1;
    while (first > Math.max(0, i - 4) && tagging.tag(first).isNounOrAdjective()) {
      first--;
    }
    return tagging.tag(first) == DET;
  }
}
