package keyphrases.analysis;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a token from its spelling alone. A language makes one for each spelling and
 * caches it, so that the work for a token is one look-up. Thread-safe: the fields that are filled
 * late hold immutable values, which any thread would compute alike.
 */
public final class Word {
  private static final long KEY_BASE = 0x9E3779B97F4A7C15L;

  private final Language language;
  private final String text;
  private final String lowerCase;
  private final Shape shape;
  private final Lexicon.Usage usage;
  private final Reading reading;
  private final boolean possessive;
  private final boolean stop;
  private final boolean marker;
  private final boolean title;
  private final boolean inflected;
  private final long key;
  private final long keyFactor;
  private final int parts;
  private final boolean mayEndCredit;
  private final boolean content;

  // Copies, so that the work for a token need not leave this object.
  private final int length;
  private final int features;
  private final char initial;

  /** Tells the {@link WordCache} what was written, before it was normalised. */
  final long writtenHash;

  private @Nullable Word inLowerCase;
  private @Nullable String stem;
  private volatile long stemKey;
  private @Nullable List<Word> constituents;
  WordMemo.@Nullable Entry memos;

  /** For the language's grammar and morphology to fill. */
  int forGrammar;

  /**
   * As a {@link Tag#setOf}: tags that the grammar has been seen to leave alone wherever they stand.
   */
  int trustedTags;

  @Nullable String citationForm;

  /** Volatile, since an array has no final fields to publish it. */
  volatile long @Nullable [] forTagger;

  Word(Language language, String text, Shape shape, long writtenHash) {
    this.writtenHash = writtenHash;
    this.length = text.length();
    this.initial = text.isEmpty() ? ' ' : text.charAt(0);
    this.language = language;
    this.text = text;
    this.possessive = text.length() > 2 && (text.endsWith("'s") || text.endsWith("'S"));
    String base = base();
    this.lowerCase = base.toLowerCase(Locale.ROOT);
    this.shape = possessive && shape.isWord() ? Shape.of(base) : shape;
    this.mayEndCredit = language.credits().mayEndCue(lowerCase);
    this.stop = language.isStopWord(base);
    this.content =
        this.shape != Shape.PUNCTUATION
            && this.shape != Shape.OPAQUE
            && !(stop && this.shape == Shape.LOWER);
    this.title = language.isTitle(lowerCase);

    this.marker = stop && language.markers().contains(base);
    this.reading = shape.isWord() ? language.morphology().read(base) : Reading.of(base, base);

    this.features = reading.features();
    this.usage = language.lexicon().usage(lowerCase, reading);

    String lemmas = reading.key();
    if (shape.isWord()) {
      int count = 1;
      long factor = KEY_BASE;
      for (int at = lemmas.indexOf('-'); at >= 0; at = lemmas.indexOf('-', at + 1)) {
        count++;
        factor *= KEY_BASE;
      }
      this.key = keyOf(lemmas);
      this.keyFactor = factor;
      this.parts = count;
      this.inflected = !lastPart(lemmas).equalsIgnoreCase(lastPart(base));
    } else {
      this.key = hash(lemmas, 0, lemmas.length(), true);
      this.keyFactor = KEY_BASE;
      this.parts = 1;
      this.inflected = false;
    }
  }

  private static String lastPart(String word) {
    return word.substring(word.lastIndexOf('-') + 1);
  }

  /** A hyphen counts as a space, so that climate-change and climate change have one key. */
  static long keyOf(String lemmas) {
    long key = 0;
    for (int from = 0, to; from <= lemmas.length(); from = to + 1) {
      to = lemmas.indexOf('-', from);
      to = to < 0 ? lemmas.length() : to;
      key = key * KEY_BASE + hash(lemmas, from, to, false);
    }
    return key;
  }

  /** Periods count in numbers, but not in abbreviations: U.S. is US. */
  private static long hash(String text, int from, int to, boolean periodsCount) {
    long hash = 0xCBF29CE484222325L;
    for (int i = from; i < to; i++) {
      if (i == from || text.charAt(i) != '.' || periodsCount) {
        hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
      }
    }
    hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    return hash ^ (hash >>> 29);
  }

  public Language language() {
    return language;
  }

  /** The spelling, without ligatures, invisible characters and typographic variants. */
  public String text() {
    return text;
  }

  /** That of the {@link #text}. */
  public int length() {
    return length;
  }

  /** Whether the token is this one character. */
  public boolean is(char mark) {
    return initial == mark && length == 1;
  }

  public char initial() {
    return initial;
  }

  boolean mayEndCredit() {
    return mayEndCredit;
  }

  /** False for a mark, an address, and a stop word in lower case. */
  boolean isContent() {
    return content;
  }

  /** The text without a possessive ending. */
  public String base() {
    return possessive ? text.substring(0, text.length() - 2) : text;
  }

  /** The {@link #base} in lower case. */
  public String lowerCase() {
    return lowerCase;
  }

  public Shape shape() {
    return shape;
  }

  public Lexicon.Usage usage() {
    return usage;
  }

  /** Whether its {@link Reading} has any of these features. */
  boolean mayBe(int anyOf) {
    return (features & anyOf) != 0;
  }

  Reading reading() {
    return reading;
  }

  public boolean isPossessive() {
    return possessive;
  }

  /** Whether the language lists it, in this letter case, as a stop word. */
  public boolean isStop() {
    return stop;
  }

  /** Whether it is one of {@link Language#markers}. */
  public boolean isMarker() {
    return marker;
  }

  /** Whether it is an office or a rank that may stand before a person's name. */
  public boolean isTitle() {
    return title;
  }

  /** Whether it differs from its lemma. In English, whether it is a plural. */
  public boolean isInflected() {
    return inflected;
  }

  /** One more than its hyphens. */
  public int parts() {
    return parts;
  }

  /** Equal for words that differ only by letter case and inflection. */
  public long key() {
    return key;
  }

  /** The key of a phrase with this word added. The empty phrase's key is 0. */
  public long extend(long phraseKey) {
    return phraseKey * keyFactor + key;
  }

  /** The Snowball stem, or the lemma in a language without a stemmer. */
  public String stem() {
    String known = stem;
    if (known == null) {
      known = language.stem(lowerCase);
      stem = known;
    }
    return known;
  }

  /** Equal for words with the same {@link #stem}. */
  public long stemKey() {
    long known = stemKey;
    if (known == 0) {
      known = hash(stem(), 0, stem().length(), true);
      stemKey = known;
    }
    return known;
  }

  /** Equal for words that differ only by letter case. */
  public long lowerCaseKey() {
    return hash(lowerCase, 0, lowerCase.length(), true);
  }

  /** The words of which it is a compound, in a language that writes those as one. */
  public List<Word> constituents() {
    List<Word> known = constituents;
    if (known == null) {
      known =
          List.copyOf(
              language.morphology().constituents(this).stream().map(language::word).toList());
      constituents = known;
    }
    return known;
  }

  public Word inLowerCase() {
    Word known = shape == Shape.LOWER ? this : inLowerCase;
    if (known == null) {
      known = respelt(lowerCase);
      inLowerCase = known;
    }
    return known;
  }

  /** This word with another {@link #base}. */
  Word respelt(String base) {
    return language.word(possessive ? base + "'s" : base);
  }

  @Override
  public String toString() {
    return text;
  }
}
