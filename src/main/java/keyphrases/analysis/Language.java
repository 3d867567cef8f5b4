package keyphrases.analysis;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.SettingException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * What analysis knows of one language, read from its folder in {@code conf/}. Heavy, thread-safe,
 * and shared by everything in the JVM that loads the same files.
 */
public final class Language {
  private static final String DEFAULT_PATTERN = "(ADJ|NOUN)* NOUN";

  /** Where no list of stop words exists, small words of up to this length stand in for one. */
  private static final int SHORT_WORD = 3;

  private static final int MARKERS = 16;

  private final String code;
  private final String digest;
  private final Properties properties;
  private final Lexicon lexicon;
  private final Set<String> stopWords;
  private final List<String> markers;
  private final int[] markerCounts;
  private final Set<String> titles;
  private final Set<String> namePrefixes;
  private final Set<String> givenNames;
  private final Credits credits;
  private final boolean titleCase;
  private final boolean adjectivesFollow;
  private final boolean hasDictionary;
  private final TokenRules tokenRules;
  private final TagNames tagNames;
  private final @Nullable Tagger tagger;
  private final @Nullable Analyzer analyzer;
  private final @Nullable Stemmer stemmer;
  private final Morphology morphology;
  private final Grammar grammar;
  private final WordCache words = new WordCache(this);

  private Language(LanguageFiles files) {
    code = files.code();
    digest = files.digest();
    properties = files.properties();
    lexicon = files.file("lexicon.tsv").map(Lexicon::read).orElse(Lexicon.EMPTY);
    stopWords = files.words(LanguageFiles.STOP_WORDS);
    markers = commonestLongWords(stopWords, lexicon);
    markerCounts = markers.stream().mapToInt(marker -> lexicon.usage(marker).count()).toArray();
    titles = files.words("titles.txt");
    namePrefixes = files.words("name-prefixes.txt");
    givenNames = files.words("given-names.txt");
    givenNames.addAll(files.words("first-names.txt"));
    credits = new Credits(files.lines("credits.txt"));
    titleCase = files.flag("titleCase", true);
    adjectivesFollow = files.flag("adjectivesFollow", false);
    hasDictionary = files.file("dictionary").isPresent();
    tokenRules = new TokenRules(files, stopWords);
    tagNames = new TagNames(files);
    tagger = files.file("tagger").map(model -> Tagger.read(model, tagNames)).orElse(null);
    analyzer = files.property("tokenizer").isEmpty() ? null : luceneAnalyzer(files);
    stemmer = files.property("stemmer").isEmpty() ? null : new Stemmer(files);
    switch (files.property("morphology")) {
      case "" -> {
        morphology = Morphology.NONE;
        grammar = Grammar.NONE;
      }
      case "english" -> {
        EnglishHints hints = new EnglishHints(files);
        morphology = new EnglishMorphology(this, files.lines("plurals.txt"));
        grammar = tagging -> new TagRepair(hints, tagging).run();
      }
      case "german" -> {
        morphology = new GermanMorphology(files, lexicon);
        grammar = new GermanGrammar(files, titles);
      }
      case "french" -> {
        morphology = new FrenchMorphology(files);
        grammar = new FrenchGrammar(files);
      }
      default -> throw files.reject("morphology", "english, french, german or nothing");
    }
  }

  /**
   * Loads a language that a setting names, in any way that {@link LanguageCodes#of} reads.
   *
   * @throws SettingException if it has neither a folder nor stop words in Lucene, or if one of its
   *     files cannot be used
   */
  public static Language load(String name, Resources resources) {
    if (name.contains(",")) {
      throw new SettingException(
          ExtractionSettings.LANGUAGE.name(), name, "only one language here");
    }
    String code = LanguageCodes.of(name);
    LanguageFiles files = code.isEmpty() ? null : new LanguageFiles(code, resources);
    if (files == null || files.isEmpty()) {
      throw ExtractionSettings.LANGUAGE.reject(
          name,
          "this one has no " + LanguageFiles.PROPERTIES + ", and Lucene no stop words for it");
    }
    return of(files);
  }

  /** Loads the language of a document, which must work even if nothing is known of it. */
  public static Language loadOrGuess(String code, Resources resources) {
    return of(new LanguageFiles(code, resources));
  }

  private static Language of(LanguageFiles files) {
    return Resources.shared(Language.class, files.digest(), () -> new Language(files));
  }

  /** Whether a result of {@link LanguageCodes#of} is a standard code, or has a folder. */
  public static boolean exists(String code, Resources resources) {
    return LanguageCodes.isStandard(code) || (!code.isEmpty() && hasFolder(code, resources));
  }

  public static boolean hasFolder(String code, Resources resources) {
    return resources.conf(code + "/" + LanguageFiles.PROPERTIES).isPresent();
  }

  /** Short words are too often another language's as well. */
  private static List<String> commonestLongWords(Set<String> words, Lexicon lexicon) {
    return words.stream()
        .filter(word -> word.length() > SHORT_WORD && lexicon.usage(word).isKnown())
        .sorted(
            Comparator.comparingInt((String word) -> -lexicon.usage(word).count())
                .thenComparing(word -> word))
        .limit(MARKERS)
        .toList();
  }

  private static Analyzer luceneAnalyzer(LanguageFiles files) {
    List<String> items = List.of(files.property("tokenizer").split("[\\s=]+", -1));
    try {
      return CustomAnalyzer.builder()
          .withTokenizer(items.get(0), items.stream().skip(1).toArray(String[]::new))
          .build();
    } catch (IOException | IllegalArgumentException e) {
      throw files.reject(
          "tokenizer", "a Lucene tokenizer on the class path, and its arguments (" + e + ")");
    }
  }

  public String code() {
    return code;
  }

  /** Changes when any of the language's files does. */
  public String digest() {
    return digest;
  }

  /** A value of {@code language.properties}, or the empty string. */
  public String property(String name) {
    return properties.getProperty(name, "").strip();
  }

  /** The tags of a phrase. */
  public String pattern() {
    return property("pattern").isEmpty() ? DEFAULT_PATTERN : property("pattern");
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  /** Common stop words, whose frequency in a corpus tells how much of it is in this language. */
  public List<String> markers() {
    return markers;
  }

  /** How often general text has the i-th of the {@link #markers}. */
  public int markerCount(int i) {
    return markerCounts[i];
  }

  public Morphology morphology() {
    return morphology;
  }

  Credits credits() {
    return credits;
  }

  Grammar grammar() {
    return grammar;
  }

  TokenRules tokenRules() {
    return tokenRules;
  }

  TagNames tagNames() {
    return tagNames;
  }

  @Nullable Tagger tagger() {
    return tagger;
  }

  /** What splits a language that the {@link Scanner} cannot. */
  @Nullable Analyzer analyzer() {
    return analyzer;
  }

  WordCache words() {
    return words;
  }

  /** The word for one token. */
  public Word word(String token) {
    return words.get(token.toCharArray(), 0, token.length());
  }

  /** That word's key alone, for lists that are so long that their words would fill the cache. */
  public WordKey wordKey(String token) {
    Shape shape = Shape.of(token);
    return WordKey.of(shape, read(Word.baseOf(token), shape));
  }

  Reading read(String base, Shape shape) {
    return shape.isWord() ? morphology.read(base) : Reading.of(base, base);
  }

  /** The key that a phrase has in a document: see {@link Word#extend}. */
  public long key(String phrase) {
    long key = 0;
    for (Word word : words(phrase)) {
      key = word.extend(key);
    }
    return key;
  }

  /** The tokens of a phrase. */
  public List<Word> words(String phrase) {
    Tokens tokens = new Tokens(phrase.length());
    if (analyzer == null) {
      new Scanner(this, PlainText.of(phrase), tokens).scan();
    } else {
      new StreamReader(this, tokens, Integer.MAX_VALUE).read(analyzer, "", PlainText.of(phrase));
    }
    return Arrays.asList(tokens.words).subList(0, tokens.size);
  }

  boolean isListedStopWord(String word) {
    return stopWords.contains(word);
  }

  boolean isStopWord(String word) {
    if (stopWords.isEmpty() && tagger == null && analyzer == null) {
      return word.length() <= SHORT_WORD && word.chars().allMatch(Character::isLowerCase);
    }
    return stopWords.contains(word);
  }

  boolean isTitle(String lowerCase) {
    return titles.contains(lowerCase);
  }

  /** Whether adjectives stand after their noun. */
  boolean adjectivesFollow() {
    return adjectivesFollow;
  }

  /** Whether headlines may give every word a capital. */
  boolean hasTitleCase() {
    return titleCase;
  }

  /** Whether a capitalised word may open a person's name. */
  public boolean mayBeGivenName(Word word) {
    if (givenNames.contains(word.lowerCase()) && !word.mayBe(Reading.NOUN)) {
      return !word.isTitle() && !isNamePrefix(word);
    }
    boolean likely =
        hasDictionary
            ? word.reading().is(Reading.GIVEN_NAME) || !word.reading().is(Reading.KINDS)
            : !word.usage().isKnown();
    return likely && !word.isTitle() && !isNamePrefix(word);
  }

  /** Whether it opens the names of places and things, as "North" and "San" do. */
  public boolean isNamePrefix(Word word) {
    return namePrefixes.contains(word.lowerCase());
  }

  /** Whether a hyphen at the end of a line belongs to its word. */
  boolean keepsHyphen(String hyphenated, String closed) {
    String lower = hyphenated.toLowerCase(Locale.ROOT);
    int asOne = lexicon.usage(closed.toLowerCase(Locale.ROOT)).count();
    int asTwo = lexicon.usage(lower).count();
    if (asOne + asTwo > 0) {
      return asTwo > asOne;
    }
    int hyphen = lower.lastIndexOf('-');
    return !morphology.read(closed).isKnown()
        && lexicon.usage(lower.substring(0, hyphen)).isKnown()
        && lexicon.usage(lower.substring(hyphen + 1)).isKnown();
  }

  String stem(String lowerCase) {
    return stemmer == null ? morphology.lemma(lowerCase) : stemmer.stem(lowerCase);
  }
}
