package keyphrases.language.de;

import static keyphrases.analysis.lexicon.Reading.GIVEN_NAME;
import static keyphrases.analysis.lexicon.Reading.MASCULINE;
import static keyphrases.analysis.lexicon.Reading.NAME;
import static keyphrases.analysis.lexicon.Reading.NOUN;
import static keyphrases.language.de.GermanSpelling.capitalise;
import static keyphrases.language.de.GermanSpelling.fold;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.analysis.Shape;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.analysis.lexicon.Reading;
import keyphrases.language.Endings;
import keyphrases.language.de.GermanWords.Compound;
import keyphrases.language.de.GermanWords.Found;
import keyphrases.resource.LanguageFiles;

/**
 * Chooses the one {@link Reading} of a German word. Letter case counts only where a word is both a
 * noun and an adjective ("Alter", "alter"), so that users' lists match however they are written.
 */
final class GermanReader {
  private static final Pattern GENDERED =
      Pattern.compile("(\\p{L}{3,}?)(?:(?:[*:_/]|/-)i|(?<=\\p{Ll})I)n(?:nen)?");

  /** A first part with one of these endings is never a word of its own. */
  private static final List<String> JOINED =
      List.of("ungs", "heits", "keits", "schafts", "tions", "täts");

  private static final int SHORTEST_COMPOUND = 9;

  private final GermanWords words;
  private final GermanNouns nouns;
  private final GermanGuesser guesser;
  private final Set<String> givenNames;
  private final Set<String> stopWords;

  GermanReader(LanguageFiles files, Lexicon lexicon) {
    words = new GermanWords(files, lexicon);
    nouns = new GermanNouns(files, words);
    guesser = new GermanGuesser(words, nouns);
    givenNames = files.words("given-names.txt");
    stopWords = files.words(LanguageFiles.STOP_WORDS);
  }

  Reading read(String word) {
    int hyphen = word.lastIndexOf('-');
    if (hyphen <= 0 || word.charAt(hyphen - 1) == '/') {
      Reading reading = readPart(word);
      return stopWords.contains(word.toLowerCase(Locale.ROOT))
          ? reading.with(Reading.STOP_IF_SMALL)
          : reading;
    }
    String prefix = word.substring(0, hyphen + 1);
    Reading last = readPart(word.substring(hyphen + 1));
    if (last.is(NOUN) && Shape.of(word) == Shape.CAPITALISED && word.indexOf('-') == hyphen) {
      // "Asyl-Politik" is "Asylpolitik" wherever that is in use.
      String first = word.substring(0, hyphen);
      String closed = (first + last.noun()).toLowerCase(Locale.ROOT);
      boolean joint = Endings.endsWithAny(first, JOINED);
      if (hyphen > 2 && (joint || words.count(closed) > 0 || !words.find(closed).isEmpty())) {
        return readPart(first + word.substring(hyphen + 1).toLowerCase(Locale.ROOT));
      }
    }
    StringBuilder key = new StringBuilder();
    StringBuilder spelling = new StringBuilder();
    for (String part : word.substring(0, hyphen).split("-", -1)) {
      Reading reading = readPart(part);
      key.append(reading.key()).append('-');
      spelling.append(reading.is(NOUN) && !reading.is(NAME) ? respelt(part) : part).append('-');
    }
    return last.after(key.toString(), last.is(NOUN) ? spelling.toString() : prefix);
  }

  /** "Flüchtlingskrise" has "Flüchtlings" and "Krise"; "EU-Gipfel" has "EU" and "Gipfel". */
  List<String> constituents(String noun) {
    if (noun.indexOf('-') > 0) {
      return List.of(noun.split("-+", 0));
    }
    Compound compound =
        noun.length() < SHORTEST_COMPOUND ? null : words.split(noun.toLowerCase(Locale.ROOT));
    if (compound == null
        || words.count(compound.head().spelling()) == 0
        || compound.modifier().length() < 4) {
      return List.of();
    }
    return List.of(capitalise(compound.modifier()), capitalise(compound.head().spelling()));
  }

  /** A word with ß where the dictionary has it. */
  String respelt(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    String standard = lower.contains("ss") ? words.find(lower).spelling() : lower;
    return standard.equals(lower) ? word : word.charAt(0) + standard.substring(1);
  }

  private Reading readPart(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    if (Shape.isPluralAcronym(word)) {
      String singular = word.substring(0, word.length() - 1);
      return Reading.of(fold(singular), singular);
    }
    if (lower.endsWith("in") || lower.endsWith("innen")) {
      Matcher gendered = GENDERED.matcher(word);
      if (gendered.matches()) {
        Reading weak = readPart(gendered.group(1) + "e");
        return weak.is(NOUN) && weak.is(MASCULINE) ? weak : readPart(gendered.group(1));
      }
    }
    boolean small = !word.isEmpty() && Character.isLowerCase(word.charAt(0));
    Found found = words.find(lower);
    if (givenNames.contains(lower)) {
      return (found.isEmpty() ? Reading.of(lower, word) : nouns.choose(found, small))
          .with(NAME | GIVEN_NAME);
    }
    return found.isEmpty() ? guesser.guess(word, lower, small) : nouns.choose(found, small);
  }
}
