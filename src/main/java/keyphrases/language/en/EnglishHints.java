package keyphrases.language.en;

import static keyphrases.language.Endings.endsWithAny;

import java.util.List;
import java.util.Set;
import keyphrases.analysis.Word;
import keyphrases.resource.LanguageFiles;

/** The word lists by which English tags are repaired, looked up once for each word. Immutable. */
final class EnglishHints {

  /** A possessive before it makes a term, as in "Crohn's disease". */
  static final int POSSESSED = 1;

  /** A month that is also a name, and so no stop word. */
  static final int MONTH = 1 << 1;

  /** An irregular form that is no noun. The tagger does not know the rarer ones. */
  static final int VERB_FORM = 1 << 2;

  /** A past tense that no ending gives away. */
  static final int PAST_FORM = 1 << 3;

  /** A plural, or a word that ends as a verb in the third person does. */
  static final int ENDS_IN_S = 1 << 4;

  /** It ends as only adverbs do, and the lexicon lacks it. */
  static final int RARE_ADVERB = 1 << 5;

  /** It holds a verb, as "it's" and "won't" do. */
  static final int CONTRACTION = 1 << 6;

  static final int ARTICLE = 1 << 7;
  static final int GERUND = 1 << 8;
  private static final int PAST_PARTICIPLE = 1 << 9;
  static final int PARTICIPLE = GERUND | PAST_PARTICIPLE;
  static final int LINK_WORD = 1 << 10;
  static final int CONJUNCTION = 1 << 11;
  private static final int AMPERSAND = 1 << 12;

  /** It may hold a name or a term together. */
  static final int MAY_LINK = LINK_WORD | CONJUNCTION | AMPERSAND;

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

  /** The bits that {@link Word#hasHint} then reads. */
  int lookUp(Word word) {
    String lower = word.lowerCase();
    boolean endsInS = word.isInflected() || (lower.endsWith("s") && !lower.endsWith("ss"));
    boolean rareAdverb = !word.usage().isKnown() && lower.length() > 6 && lower.endsWith("lly");
    return (possessed.contains(lower) ? POSSESSED : 0)
        | (months.contains(lower) ? MONTH : 0)
        | (articles.contains(lower) ? ARTICLE : 0)
        | (verbForms.contains(lower) ? VERB_FORM : 0)
        | (links.contains(word.text()) ? LINK_WORD : 0)
        | (conjunctions.contains(word.text()) ? CONJUNCTION : 0)
        | (endsWithAny(lower, participleEndings) ? PAST_PARTICIPLE : 0)
        | (pastForms.contains(lower) ? PAST_FORM : 0)
        | (endsWithAny(lower, gerundEndings) ? GERUND : 0)
        | (word.is('&') ? AMPERSAND : 0)
        | (endsInS ? ENDS_IN_S : 0)
        | (rareAdverb ? RARE_ADVERB : 0)
        | (word.isStop() && word.text().indexOf('\'') > 0 ? CONTRACTION : 0);
  }
}
