package keyphrases.language.en;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import keyphrases.analysis.Document;
import keyphrases.analysis.Morphology;
import keyphrases.analysis.PhraseKey;
import keyphrases.analysis.Shape;
import keyphrases.analysis.Word;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.analysis.lexicon.Lexicon.Usage;
import keyphrases.language.Endings;
import keyphrases.resource.LanguageFiles;

/**
 * Shows a common noun in the singular and with the hyphens of general usage. A singular counts only
 * if the lexicon knows it as a noun, which keeps diabetes, physics and goods whole.
 */
final class EnglishMorphology implements Morphology {
  /** A plural ending, and what may stand in its place. */
  private static final String[][] ENDINGS = {
    {"s", ""},
    {"ies", "y"},
    {"ches", "ch"},
    {"shes", "sh"},
    {"ses", "s"},
    {"xes", "x"},
    {"zes", "z"},
    {"oes", "o"},
    {"yses", "ysis"},
    {"eses", "esis"}
  };

  /** A singular this much rarer than its plural is a misspelling or another word. */
  private static final int MAX_PLURALS_PER_SINGULAR = 25;

  private static final int MIN_NOUN_PERCENT = 15;
  private static final int RARE = 100;
  private static final int USUAL_PHRASE_LENGTH = 48;
  private static final int SELDOM_CAPITALISED = 15;

  private final Lexicon lexicon;
  private final Set<String> stopWords;

  /** Singulars by plural. A word that stays as it is has itself. */
  private final Map<String, String> exceptions;

  /** The keys of the pairs of words that general text joins with a hyphen. */
  private final LongHashSet hyphenated = new LongHashSet();

  EnglishMorphology(LanguageFiles files, Lexicon lexicon) {
    this.lexicon = lexicon;
    stopWords = files.words(LanguageFiles.STOP_WORDS);
    exceptions = files.pairs("plurals.txt");
    for (Usage usage : lexicon.hyphenatedWords()) {
      if (usage.spaced() <= 50 && usage.capitalised() < 50) {
        hyphenated.add(PhraseKey.wordsOf(read(usage.spelling())));
      }
    }
  }

  @Override
  public String lemma(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return Shape.isPluralAcronym(word) ? lower.substring(0, lower.length() - 1) : singular(lower);
  }

  private String singular(String word) {
    String listed = exceptions.get(word);
    if (listed != null) {
      return listed;
    }
    if (word.endsWith("men")) {
      String man = word.substring(0, word.length() - 2) + "an";
      boolean compound = word.endsWith("smen") || word.endsWith("ermen") || word.endsWith("women");
      return compound || usage(man).noun() >= MIN_NOUN_PERCENT ? man : word;
    }
    if (word.length() < 4 || !word.endsWith("s") || "sui".indexOf(beforeLast(word)) >= 0) {
      return word;
    }
    String best = word;
    boolean known = false;
    int bestCount = usage(word).count() / MAX_PLURALS_PER_SINGULAR;
    for (String[] ending : ENDINGS) {
      if (word.endsWith(ending[0])) {
        String form = word.substring(0, word.length() - ending[0].length()) + ending[1];
        Usage usage = usage(form);
        // Only nouns make -ies of -y, whatever else "primary" is.
        boolean noun =
            usage.noun() >= MIN_NOUN_PERCENT || (ending[1].equals("y") && usage.verb() < 50);
        known |= usage.isKnown() && usage.capitalised() < 50;
        if (form.length() > 2 && usage.count() > bestCount && noun) {
          best = form;
          bestCount = usage.count();
        }
      }
    }
    // A word that is itself rare may have a singular that the lexicon missed.
    return !known && usage(word).documents() < RARE ? guessSingular(word) : best;
  }

  /** For a word too rare for the lexicon: only the endings that seldom mislead. */
  private static String guessSingular(String word) {
    boolean regular =
        "bdfgklmnprtwy".indexOf(beforeLast(word)) >= 0
            || word.endsWith("ines")
            || word.endsWith("ates")
            || word.endsWith("ytes");
    return regular ? word.substring(0, word.length() - 1) : word;
  }

  private static char beforeLast(String word) {
    return word.charAt(word.length() - 2);
  }

  private Usage usage(String lowerCase) {
    return lexicon.usage(lowerCase);
  }

  @Override
  public boolean endsLikeCommonWord(String lowerCase) {
    return Endings.isCommon(lowerCase);
  }

  @Override
  public String citationForm(Document document, int start, int end) {
    boolean small = isCapitalisedByChance(document, start, end);
    StringBuilder form = new StringBuilder(USUAL_PHRASE_LENGTH);
    boolean linked = false;
    Word previous = null;
    for (int i = start; i < end; i++) {
      Word word = small ? document.word(i).inLowerCase() : document.word(i);
      if (previous != null) {
        form.append(isUsuallyHyphenated(previous, word) ? '-' : ' ');
      }
      // After "of", the number belongs to the meaning: "rights of children".
      linked |= word.isStop();
      form.append(linked ? citationForm(word, false) : word.citationForm());
      if (word.isPossessive() && i < end - 1) {
        form.append("'s");
      }
      previous = word;
    }
    return form.toString();
  }

  @Override
  public String citationForm(Word word) {
    return citationForm(word, true);
  }

  private String citationForm(Word word, boolean singular) {
    String text = word.base();
    if (word.shape() == Shape.LOWER) {
      text = word.parts() > 1 && isUsuallySpaced(word) ? text.replace('-', ' ') : text;
      return word.isInflected() && singular ? withLastPartSingular(text) : text;
    }
    if (Shape.isPluralAcronym(text)) {
      return text.substring(0, text.length() - 1);
    }
    // A well-known name has one spelling, whether a text writes WorldCom, Worldcom or WORLDCOM.
    Usage usage = word.usage();
    boolean wellKnown = usage.capitalised() > 90 && usage.documents() >= 10 && text.length() > 4;
    return wellKnown && word.shape().hasCapital() ? usage.spelling() : text;
  }

  /** Common words that have capitals just once are a heading or a slip rather than a name. */
  private static boolean isCapitalisedByChance(Document document, int start, int end) {
    boolean once = false;
    for (int i = start; i < end; i++) {
      Word word = document.word(i);
      if (word.shape() == Shape.CAPITALISED
          && word.usage().documents() > RARE
          && word.usage().capitalised() < SELDOM_CAPITALISED
          && !word.inLowerCase().isStop()) {
        once |= document.countOfType(document.type(i)) == 1;
      } else if (word.shape() != Shape.LOWER) {
        return false;
      }
    }
    return once;
  }

  private String withLastPartSingular(String text) {
    int from = Math.max(text.lastIndexOf('-'), text.lastIndexOf(' ')) + 1;
    return text.substring(0, from) + singular(text.substring(from));
  }

  private boolean isUsuallySpaced(Word word) {
    // Of a pair that general text lacks, "wind-turbine" is spaced, but not "wind-driven".
    boolean nounPhrase = true;
    for (String part : word.lowerCase().split("-", -1)) {
      if (part.length() < 3 || stopWords.contains(part)) {
        return false;
      }
      Usage usage = usage(singular(part));
      boolean head = word.lowerCase().endsWith(part);
      nounPhrase &= usage.documents() > 30 && usage.noun() + (head ? 0 : usage.adjective()) > 60;
    }
    Usage usage = usage(withLastPartSingular(word.lowerCase()));
    return usage.isKnown() ? usage.spaced() > 50 : nounPhrase;
  }

  private boolean isUsuallyHyphenated(Word left, Word right) {
    if (left.shape() != Shape.LOWER || right.shape() != Shape.LOWER) {
      return false;
    }
    if (left.isStop() || right.isStop() || left.isPossessive()) {
      return false;
    }
    return hyphenated.contains(right.extend(left.key()));
  }
}
