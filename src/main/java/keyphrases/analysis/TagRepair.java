package keyphrases.analysis;

import static keyphrases.analysis.Tag.ADJ;
import static keyphrases.analysis.Tag.ADP;
import static keyphrases.analysis.Tag.ADV;
import static keyphrases.analysis.Tag.AUX;
import static keyphrases.analysis.Tag.DET;
import static keyphrases.analysis.Tag.LINK;
import static keyphrases.analysis.Tag.NOUN;
import static keyphrases.analysis.Tag.NUM;
import static keyphrases.analysis.Tag.PRON;
import static keyphrases.analysis.Tag.PROPN;
import static keyphrases.analysis.Tag.VERB;
import static keyphrases.analysis.Tag.X;

import keyphrases.analysis.Lexicon.Usage;

/**
 * Corrects the tagger where it errs on the very words that make keyphrases: acronyms, codes, words
 * with hyphens, participles, groups that the document repeats, and headlines.
 */
final class TagRepair {
  /** The lexicon overrules the tagger on a word that is this often one part of speech. */
  private static final int NEARLY_ALWAYS = 88;

  private static final int SOMETIMES = 12;
  private static final int OPEN_TO_CONTEXT = Tag.setOf(VERB, NUM, ADJ);

  private final EnglishHints hints;
  private final Tagging tagging;
  private final Tokens tokens;
  private final Word[] words;
  private final WordTypes types;
  private final boolean[] breaks;
  private final int size;
  private final byte[] tags;
  private final byte[] generousTags;

  TagRepair(EnglishHints hints, Tagging tagging) {
    this.hints = hints;
    this.tagging = tagging;
    tokens = tagging.tokens;
    words = tagging.words;
    types = tagging.types;
    breaks = tagging.breaks;
    size = tagging.size;
    tags = tagging.tags;
    generousTags = tagging.generousTags;
  }

  void run() {
    boolean remembers = !tokens.tagsAreGuessed && !tagging.hasOwnStopWords();
    for (int i = 0; i < size; i++) {
      byte given = tokens.tags[i];
      boolean usual = remembers && !breaks[i];
      if (usual && Tag.count(given, words[i].trustedTags) != 0) {
        tags[i] = given;
      } else {
        tags[i] = bySpelling(i).code();
        if (usual && tags[i] == given && !dependsOnNeighbours(words[i], given)) {
          words[i].trustedTags |= 1 << given;
        }
      }
    }
    if (!tokens.tagsAreGuessed) {
      Agreement agreement = new Agreement(hints, tokens, tags);
      for (int s = 0; s < tokens.sentences(); s++) {
        agreement.repair(tokens.sentenceStart(s), tokens.sentenceStart(s + 1));
      }
    }
    // From the right, since a noun phrase is known by its end.
    for (int i = size - 1; i >= 0; i--) {
      generousTags[i] = tags[i];
      if (Tag.count(tags[i], OPEN_TO_CONTEXT) != 0 || hints.mayLink(words[i])) {
        Tag tag = byContext(i, Tag.of(tags[i]));
        tags[i] = tag.code();
        generousTags[i] = tag == VERB || tag == ADJ ? generous(i, tag).code() : tags[i];
      }
      if (words[i].isPossessive() && i + 1 < size && !formsTermWithNext(i)) {
        breaks[i + 1] = true;
      }
    }
  }

  /** Whether {@link #bySpelling} looks beyond the word, other than at a sentence's start. */
  private boolean dependsOnNeighbours(Word word, byte given) {
    return word.shape() != Shape.LOWER && (hints.isMonth(word) || given == ADJ.code());
  }

  private Tag bySpelling(int i) {
    Word word = words[i];
    Tag given = Tag.of(tokens.tags[i]);
    Tag obvious = tagging.obviousTag(i);
    if (obvious != null) {
      return obvious;
    }
    if (word.shape() == Shape.LOWER) {
      Tag tag = tokens.tagsAreGuessed ? given : byUsage(word, given);
      if (tag == NOUN && !tokens.tagsAreGuessed && hints.isVerbForm(word)) {
        return VERB;
      }
      // Archives hold few commands, so a sentence seldom opens with its verb.
      boolean subject =
          tag == VERB
              && breaks[i]
              && word.usage().noun() > 2 * SOMETIMES
              && tagging.continues(i + 1)
              && types.ofToken[i + 1] >= 0
              && !hints.isParticiple(word);
      return subject ? NOUN : tag;
    }
    if (hints.isArticle(word) && word.length() > 1) {
      return DET;
    }
    if (hints.isMonth(word) && !isName(i - 1, i) && !isName(i + 1, i + 1)) {
      return X;
    }
    return isProperAdjective(i, given) ? ADJ : PROPN;
  }

  /** Whether a token is capitalised, with no break before token {@code joint}. */
  private boolean isName(int i, int joint) {
    return tagging.continues(joint) && words[i].shape() == Shape.CAPITALISED && !words[i].isStop();
  }

  private boolean isProperAdjective(int i, Tag given) {
    Word word = words[i];
    if (word.parts() > 1 && hints.isParticiple(word)) {
      return true;
    }
    // "Russian troops" and "Russian President", but not "United States".
    boolean inName =
        i + 1 < size && words[i + 1].shape() == Shape.CAPITALISED && !words[i + 1].isTitle();
    return given == ADJ
        && !inName
        && word.usage().adjective() > 50
        && word.usage().capitalised() > 85;
  }

  private Tag byUsage(Word word, Tag given) {
    Usage usage = word.usage();
    if (word.length() == 1 && word.initial() < 0x250) {
      return X;
    }
    if (hints.isRareAdverb(word)) {
      return ADV;
    }
    if (usage.noun() >= NEARLY_ALWAYS && usage.verb() < 3) {
      return NOUN;
    }
    if (usage.verb() >= NEARLY_ALWAYS && usage.noun() < 5) {
      return VERB;
    }
    if (given.isNounOrAdjective() || given == VERB) {
      return given == PROPN ? NOUN : given;
    }
    // The closed classes are stop words, so this is another error unless it is an adverb.
    if (given == ADV && word.parts() == 1) {
      return usage.noun() > 3 * SOMETIMES ? NOUN : usage.adjective() > 50 ? ADJ : ADV;
    }
    if (word.parts() > 1 || usage.adjective() > Math.max(usage.noun(), usage.verb())) {
      return ADJ;
    }
    if (usage.isKnown() && usage.noun() + usage.verb() < 30) {
      return given;
    }
    return usage.verb() > usage.noun() ? VERB : NOUN;
  }

  private Tag byContext(int i, Tag tag) {
    if (tag == VERB) {
      return verbInContext(i);
    }
    if (tag == NUM) {
      // "Apollo 11" and "type 2 diabetes"
      boolean inTerm = before(i) == PROPN || (before(i) == NOUN && after(i) == NOUN && repeats(i));
      return inTerm && tagging.isVersion(i) ? PROPN : NUM;
    }
    if (tag == ADJ) {
      return !after(i).isNounOrAdjective() && endsNounPhrase(i) ? NOUN : ADJ;
    }
    return types.ofToken[i] < 0 && before(i).isNoun() && after(i).isNounOrAdjective() && links(i)
        ? LINK
        : tag;
  }

  private Tag verbInContext(int i) {
    Word word = words[i];
    if (word.isStop() || hints.isVerbForm(word)) {
      return VERB;
    }
    Tag before = before(i);
    boolean modifies = after(i).isNounOrAdjective();
    boolean determined = before == DET || before == ADJ || (i > 0 && words[i - 1].isPossessive());
    if (modifies && word.parts() > 1) {
      return ADJ;
    }
    if (hints.isParticiple(word)) {
      boolean gerund = hints.isGerund(word);
      if (modifies) {
        boolean opens = !gerund && (before == ADP || breaks[i]);
        return (determined && !isRelative(i - 1)) || opens ? ADJ : isTerm(i) ? NOUN : VERB;
      }
      boolean nominal = word.usage().noun() > 2 * SOMETIMES || repeats(i - 1);
      return gerund && (determined || (before == NOUN && nominal)) && after(i) != DET ? NOUN : VERB;
    }
    if (word.usage().isKnown() && word.usage().noun() < SOMETIMES / 2) {
      return VERB;
    }
    boolean endsHeadline =
        before == NOUN
            && !words[i - 1].isInflected()
            && (i + 1 == size || breaks[i + 1])
            && (!word.isInflected() || 3 * word.usage().noun() > 4 * word.usage().verb());

    boolean article = before == DET && !isRelative(i - 1);
    return article || endsHeadline || isTerm(i) ? NOUN : VERB;
  }

  /** "That" and "this" are tagged as determiners before verbs too; articles are shorter. */
  private boolean isRelative(int i) {
    return Tag.of(tags[i]) == DET && words[i].length() > 3;
  }

  /** Whether a word that can be a noun belongs to a pair that the document repeats. */
  private boolean isTerm(int i) {
    Usage usage = words[i].usage();
    if (usage.isKnown() && usage.noun() < 2 * SOMETIMES) {
      return false;
    }
    Tag before = before(i);
    boolean hasSubject =
        before == PRON
            || before == AUX
            || before == Tag.PART
            || before == PROPN
            || hints.isPastForm(words[i])
            || (before == NOUN && words[i - 1].isInflected());
    return !hasSubject && ((after(i) == NOUN && repeats(i)) || (before == NOUN && repeats(i - 1)));
  }

  private boolean endsNounPhrase(int i) {
    Usage usage = words[i].usage();
    Tag before = before(i);
    boolean inPhrase = before == DET || before.isNounOrAdjective();
    boolean listed = i + 1 < size && (after(i) == Tag.CCONJ || words[i + 1].is(','));
    if (!usage.isKnown()) {
      return inPhrase && !listed && words[i].parts() == 1;
    }
    int enough = before == NOUN && after(i) != ADP ? SOMETIMES : 3 * SOMETIMES;
    return usage.noun() > (inPhrase && !listed ? enough : 60);
  }

  private Tag generous(int i, Tag tag) {
    Word word = words[i];
    if (word.isStop() || (tag == VERB && hints.isVerbForm(word))) {
      return tag;
    }
    Usage usage = word.usage();
    Tag before = before(i);
    boolean hasSubject =
        before == PRON
            || before == AUX
            || before == Tag.PART
            || (before == NOUN && words[i - 1].isInflected() && !hints.isGerund(word));
    if (tag == VERB && (hasSubject || after(i) == DET)) {
      return VERB;
    }
    boolean gerund = hints.isGerund(word) && (!usage.isKnown() || usage.noun() > 2);
    if (gerund
        || usage.noun() > (tag == VERB ? SOMETIMES : 2 * SOMETIMES)
        || (!usage.isKnown() && tag == ADJ)) {
      return hints.isParticiple(word) && !gerund ? ADJ : NOUN;
    }
    return tag == VERB && hints.isParticiple(word) && after(i) == NOUN ? ADJ : tag;
  }

  /** Whether a small word joins its neighbours into one name or one repeated term. */
  private boolean links(int i) {
    Word left = words[i - 1];
    Word right = words[i + 1];
    boolean named = left.shape().hasCapital() && right.shape().hasCapital();
    if (hints.isLink(words[i])) {
      // "Bank of England", but neither "Smith of Ohio" nor "President of France".
      return named
          ? (isCommonWord(left) || isOftenSmall(left)) && !left.isTitle()
          : after(i) == NOUN && repeats(i - 1);
    }
    if (!named || left.isPossessive()) {
      return false;
    }
    return words[i].is('&')
        || (hints.isConjunction(words[i])
            && isCommonWord(left)
            && isCommonWord(right)
            && !right.isTitle()
            && (before(i - 1) != PROPN || repeats(i - 1))
            && (after(i + 1) == PROPN || before(i - 1) == ADP));
  }

  /** "University" is mostly part of a name, yet general text has it small hundreds of times. */
  private static boolean isOftenSmall(Word word) {
    return word.usage().count() * (100L - word.usage().capitalised()) / 100 > 200;
  }

  private static boolean isCommonWord(Word word) {
    return word.usage().isKnown() && word.usage().capitalised() < 80;
  }

  private boolean formsTermWithNext(int i) {
    Word next = words[i + 1];
    if (words[i].shape() == Shape.LOWER) {
      return next.shape() == Shape.LOWER && hints.isPossessed(next) && repeats(i);
    }
    // "Crohn's disease" and "People's Republic", but not "Obama's plan" or "Germany's Merkel".
    return hints.isPossessed(next)
        || (next.shape() == Shape.CAPITALISED
            && isCommonWord(next)
            && isCommonWord(words[i])
            && !next.isTitle());
  }

  private Tag before(int i) {
    return tagging.before(i);
  }

  private Tag after(int i) {
    return tagging.after(i);
  }

  private boolean repeats(int i) {
    return tagging.repeats(i);
  }
}
