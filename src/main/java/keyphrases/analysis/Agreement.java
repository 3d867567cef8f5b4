package keyphrases.analysis;

import static keyphrases.analysis.Tag.ADJ;
import static keyphrases.analysis.Tag.AUX;
import static keyphrases.analysis.Tag.DET;
import static keyphrases.analysis.Tag.NOUN;
import static keyphrases.analysis.Tag.NUM;
import static keyphrases.analysis.Tag.PRON;
import static keyphrases.analysis.Tag.PUNCT;
import static keyphrases.analysis.Tag.VERB;

import keyphrases.analysis.Lexicon.Usage;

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

  private final EnglishHints hints;
  private final Tokens tokens;
  private final byte[] tags;

  Agreement(EnglishHints hints, Tokens tokens, byte[] tags) {
    this.hints = hints;
    this.tokens = tokens;
    this.tags = tags;
  }

  void repair(int start, int end) {
    int likeliestVerb = -1;
    for (int i = start + 1; i < end; i++) {
      if ((Tag.count(tags[i - 1], Tag.NOUNS) & Tag.count(tags[i], NOUN_OR_VERB)) != 0
          && isOpen(tokens.words[i])
          && !tokens.words[i - 1].isPossessive()) {
        Tag tag = decide(i, Tag.of(tags[i]), i + 1 < end ? Tag.of(tags[i + 1]) : PUNCT);
        tags[i] = tag.code();
        if (tag == NOUN && agrees(i) && (likeliestVerb < 0 || verb(i) > verb(likeliestVerb))) {
          likeliestVerb = i;
        }
      }
    }
    // A sentence with a period has a verb, and most headlines do.
    if (likeliestVerb >= 0
        && !hasVerb(start, end)
        && (tokens.words[end - 1].is('.') || verb(likeliestVerb) > 4 * POSSIBLE)) {
      tags[likeliestVerb] = VERB.code();
    }
  }

  private boolean hasVerb(int start, int end) {
    for (int i = start; i < end; i++) {
      if (Tag.count(tags[i], VERBS) != 0 || hints.isContraction(tokens.words[i])) {
        return true;
      }
    }
    return false;
  }

  private boolean isOpen(Word word) {
    return word.shape() == Shape.LOWER
        && !word.isStop()
        && word.parts() == 1
        && !hints.isParticiple(word)
        && !hints.isVerbForm(word);
  }

  private int verb(int i) {
    return tokens.words[i].usage().verb();
  }

  /** Whether the word could be the verb of the noun before it. */
  private boolean agrees(int i) {
    Word word = tokens.words[i];
    boolean mayBeVerb = word.usage().verb() >= POSSIBLE || !word.usage().isKnown();
    return mayBeVerb
        && (hints.isPastForm(word) || hints.endsInS(word) != tokens.words[i - 1].isInflected());
  }

  private Tag decide(int i, Tag tag, Tag next) {
    Word word = tokens.words[i];
    Usage usage = word.usage();
    boolean beforeObject = next == DET || next == NUM || next == PRON;
    boolean beforeVerb = next == AUX || (next == VERB && !hints.isParticiple(tokens.words[i + 1]));
    if (hints.endsInS(word)
        && takesArticle(i)
        && (usage.verb() >= POSSIBLE || usage.documents() < RARE)) {
      return VERB;
    }
    if (!usage.isKnown()) {
      return hints.endsInS(word) && agrees(i) && next == NOUN ? VERB : tag;
    }
    if (!agrees(i)) {
      boolean noun = usage.noun() >= (beforeVerb ? POSSIBLE : 5 * POSSIBLE) || isDetermined(i);
      return noun && usage.noun() >= POSSIBLE && !beforeObject && !hints.endsInS(word) ? NOUN : tag;
    }
    if (beforeVerb) {
      return usage.noun() >= POSSIBLE ? NOUN : tag;
    }
    if (hints.isPastForm(word)) {
      // "Prices rose", but "a tax cut".
      boolean likelyVerb = usage.verb() > usage.noun() && !isDetermined(i);
      return likelyVerb || tokens.words[i - 1].isInflected() ? VERB : tag;
    }
    if (!hints.endsInS(word)) {
      // "Rivers flood", but "operations research".
      return usage.verb() >= 2 * POSSIBLE ? VERB : tag;
    }
    // "Heat harms crops", but "the rate cuts."
    boolean object = (next.isNoun() && !takesArticle(i + 1)) || next == ADJ || next == DET;
    return usage.verb() > (object ? POSSIBLE : 75) ? VERB : tag;
  }

  /** Whether an article follows the word, which then is seldom a noun. */
  private boolean takesArticle(int i) {
    return i + 1 < tokens.size && !tokens.breaks[i + 1] && hints.isArticle(tokens.words[i + 1]);
  }

  /** Whether the nouns before the word follow an article. */
  private boolean isDetermined(int i) {
    int first = i - 1;
    while (first > Math.max(0, i - 4) && Tag.of(tags[first]).isNounOrAdjective()) {
      first--;
    }
    return Tag.of(tags[first]) == DET;
  }
}
