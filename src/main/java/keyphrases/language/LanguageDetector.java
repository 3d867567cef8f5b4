package keyphrases.language;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import keyphrases.analysis.Language;
import keyphrases.analysis.Passage;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.analysis.markup.PlainText;
import keyphrases.analysis.scanner.Scanner;
import keyphrases.settings.SettingException;

/**
 * Tells which of a few languages a text is in, by how common its first words are in each. That
 * needs no model beyond the languages' own files, so it works for any that a user adds.
 * Thread-safe.
 */
public final class LanguageDetector {
  /** Enough words to outweigh a title or a quotation in another language. */
  public static final int SAMPLE_WORDS = 150;

  private static final int SAMPLE_CHARACTERS = 50_000;

  /** On the scale of the other votes, which are the logarithm of a word's uses in a million. */
  private static final double STOP_WORD_VOTE = 10;

  private final List<Language> languages;
  private final List<Set<UnicodeScript>> scripts = new ArrayList<>();
  private final boolean html;

  /** The first language wins a tie. */
  public LanguageDetector(List<Language> languages, boolean html) {
    this.languages = List.copyOf(languages);
    this.html = html;
    languages.forEach(language -> scripts.add(scriptsOf(language)));
  }

  private static Set<UnicodeScript> scriptsOf(Language language) {
    Set<UnicodeScript> scripts = EnumSet.noneOf(UnicodeScript.class);
    for (String name : language.property("scripts").split("\\s+", -1)) {
      try {
        if (!name.isEmpty()) {
          scripts.add(UnicodeScript.forName(name));
        }
      } catch (IllegalArgumentException e) {
        throw new SettingException(language.code() + ": Unicode has no script " + name, e);
      }
    }
    return scripts;
  }

  public Language detect(List<Passage> passages) {
    if (languages.size() == 1) {
      return languages.get(0);
    }
    List<String> words = new ArrayList<>();
    for (int p = 0; p < passages.size() && words.size() < SAMPLE_WORDS; p++) {
      String text = passages.get(p).text();
      String opening = text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
      addWords(PlainText.of(opening, html), words);
    }
    double[] votes = new double[languages.size()];
    words.forEach(word -> count(word, votes));
    int best = 0;
    for (int l = 1; l < votes.length; l++) {
      best = votes[l] > votes[best] ? l : best;
    }
    return languages.get(best);
  }

  private void count(String word, double[] votes) {
    boolean known = false;
    for (int l = 0; l < votes.length; l++) {
      double vote = vote(word, languages.get(l), scripts.get(l));
      votes[l] += vote;
      known |= vote > 0;
    }
    // A language without a lexicon may have any word that the others lack.
    for (int l = 0; l < votes.length && !known; l++) {
      boolean blind = languages.get(l).lexicon().equals(Lexicon.EMPTY) && scripts.get(l).isEmpty();
      votes[l] += blind ? STOP_WORD_VOTE / 3 : 0;
    }
  }

  private static void addWords(PlainText text, List<String> words) {
    for (int start = 0, end;
        start < text.length() && words.size() < SAMPLE_WORDS;
        start = end + 1) {
      end = start;
      while (end < text.length() && Character.isLetter(text.chars()[end])) {
        end++;
      }
      if (end - start > 1) {
        int length = Math.min(end - start, Scanner.MAX_WORD_LENGTH);
        words.add(new String(text.chars(), start, length).toLowerCase(Locale.ROOT));
      }
    }
  }

  private static double vote(String word, Language language, Set<UnicodeScript> scripts) {
    if (!scripts.isEmpty()) {
      // Han alone speaks more for Chinese than for Japanese, which has three scripts.
      long letters = word.chars().filter(c -> scripts.contains(UnicodeScript.of(c))).count();
      if (letters > 0) {
        return letters * (1 + 1.0 / scripts.size()) * STOP_WORD_VOTE / 4;
      }
    }
    if (language.isListedStopWord(word)) {
      return STOP_WORD_VOTE;
    }
    Lexicon lexicon = language.lexicon();
    int count = lexicon.usage(word).count();
    if (count > 0) {
      return StrictMath.log(2 + 1e6 * count / lexicon.tokens());
    }
    boolean longWord = word.length() > 7;
    return longWord && language.morphology().read(word).isKnown() ? 1 : 0;
  }
}
