package keyphrases.language.en;

import static keyphrases.language.Endings.endsWithAny;

import java.util.List;
import java.util.Set;
import keyphrases.analysis.Word;
import keyphrases.resource.LanguageFiles;

/** The word lists by which English tags are repaired, looked up once for each word. Immutable. */
final class EnglishHints {

  private static final int POSSESSED = 1;
  private static final int MONTH = 1 << 1;
  private static final int ARTICLE = 1 << 2;
  private static final int VERB_FORM = 1 << 3;
  private static final int LINK = 1 << 4;
  private static final int CONJUNCTION = 1 << 5;
  private static final int PARTICIPLE = 1 << 6;
  private static final int PAST_FORM = 1 << 7;
  private static final int GERUND = 1 << 8;
  private static final int ENDS_IN_S = 1 << 9;
  private static final int RARE_ADVERB = 1 << 10;
  private static final int CONTRACTION = 1 << 11;
  private static final int AMPERSAND = 1 << 12;

  private final Set<String> possessed;
  private final Set<String> links;
  private final Set<String> conjunctions;
  private final Set<String> pastForms;
  private final Set<String> months;
  private final Set<String> verbForms;
  private final Set<String> articles;
  private final List<String> participleEndings;
  private final List<String> gerundEndings;

  EnglishHints(LanguageFiles files) {
    possessed = files.words("possessed.txt");
    links = Set.copyOf(files.items("links"));
    conjunctions = Set.copyOf(files.items("conjunctions"));
    pastForms = Set.copyOf(files.items("pastForms"));
    articles = Set.copyOf(files.items("articles"));
    verbForms = Set.copyOf(files.items("verbForms"));
    months = Set.copyOf(files.items("months"));
    participleEndings = files.items("participleEndings");
    gerundEndings = files.items("gerundEndings");
  }

  /** The bits that the predicates below read from a word. */
  int lookUp(Word word) {
    String lower = word.lowerCase();
    boolean endsInS = word.isInflected() || (lower.endsWith("s") && !lower.endsWith("ss"));
    boolean rareAdverb = !word.usage().isKnown() && lower.length() > 6 && lower.endsWith("lly");
    return (possessed.contains(lower) ? POSSESSED : 0)
        | (months.contains(lower) ? MONTH : 0)
        | (articles.contains(lower) ? ARTICLE : 0)
        | (verbForms.contains(lower) ? VERB_FORM : 0)
        | (links.contains(word.text()) ? LINK : 0)
        | (conjunctions.contains(word.text()) ? CONJUNCTION : 0)
        | (endsWithAny(lower, participleEndings) ? PARTICIPLE : 0)
        | (pastForms.contains(lower) ? PAST_FORM : 0)
        | (endsWithAny(lower, gerundEndings) ? GERUND : 0)
        | (word.is('&') ? AMPERSAND : 0)
        | (endsInS ? ENDS_IN_S : 0)
        | (rareAdverb ? RARE_ADVERB : 0)
        | (word.isStop() && word.text().indexOf('\'') > 0 ? CONTRACTION : 0);
  }

  /** Whether a possessive before this word makes a term, as in "Crohn's disease". */
  static boolean isPossessed(Word word) {
    return word.hasHint(POSSESSED);
  }

  /** Whether it is a month that is also a name, and so no stop word. */
  static boolean isMonth(Word word) {
    return word.hasHint(MONTH);
  }

  static boolean isArticle(Word word) {
    return word.hasHint(ARTICLE);
  }

  /** Whether it is an irregular form that is no noun. The tagger does not know the rarer ones. */
  static boolean isVerbForm(Word word) {
    return word.hasHint(VERB_FORM);
  }

  /** Whether it may hold a name or a term together. */
  static boolean mayLink(Word word) {
    return word.hasHint(LINK | CONJUNCTION | AMPERSAND);
  }

  static boolean isLink(Word word) {
    return word.hasHint(LINK);
  }

  static boolean isConjunction(Word word) {
    return word.hasHint(CONJUNCTION);
  }

  static boolean isParticiple(Word word) {
    return word.hasHint(PARTICIPLE | GERUND);
  }

  /** Whether it is a past tense that no ending gives away. */
  static boolean isPastForm(Word word) {
    return word.hasHint(PAST_FORM);
  }

  static boolean isGerund(Word word) {
    return word.hasHint(GERUND);
  }

  /** Whether it is a plural, or ends as a verb in the third person does. */
  static boolean endsInS(Word word) {
    return word.hasHint(ENDS_IN_S);
  }

  /** Whether it ends as only adverbs do, and the lexicon lacks it. */
  static boolean isRareAdverb(Word word) {
    return word.hasHint(RARE_ADVERB);
  }

  /** Whether it holds a verb, as "it's" and "won't" do. */
  static boolean isContraction(Word word) {
    return word.hasHint(CONTRACTION);
  }
}
