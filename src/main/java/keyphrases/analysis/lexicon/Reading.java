package keyphrases.analysis.lexicon;

/**
 * What a language's morphology makes of one spelling. Its features are all that the word may be, in
 * any letter case; gender, number and grammatical case are those of its likeliest noun.
 *
 * @param key what all forms of the word share, with its hyphens; compared, never shown
 * @param noun that noun as a facet shows it, or the word itself
 * @param adjective the form from which that adjective's others are made, or the word itself
 */
public record Reading(String key, String noun, String adjective, int features) {
  public static final int NOUN = 1;
  public static final int NAME = 1 << 1;
  public static final int ADJECTIVE = 1 << 2;
  public static final int PARTICIPLE = 1 << 3;
  public static final int VERB = 1 << 4;

  /**
   * An adverb, an adjective that cannot stand before a noun, or any other word that is in no
   * phrase.
   */
  public static final int OTHER = 1 << 5;

  /** A noun made of an adjective, such as "Verletzte". */
  public static final int ADJECTIVAL = 1 << 6;

  /** A noun made of a verb, such as "Lernen". */
  public static final int INFINITIVE = 1 << 7;

  /** The features above, which are parts of speech. */
  public static final int KINDS = (1 << 8) - 1;

  public static final int GIVEN_NAME = 1 << 8;
  public static final int PLACE = 1 << 9;
  public static final int MASCULINE = 1 << 10;
  public static final int FEMININE = 1 << 11;
  public static final int NEUTER = 1 << 12;
  public static final int GENDERS = MASCULINE | FEMININE | NEUTER;

  /** In a language with cases, the nominative of that number. */
  public static final int SINGULAR = 1 << 13;

  public static final int PLURAL = 1 << 14;
  public static final int GENITIVE = 1 << 15;
  public static final int DATIVE = 1 << 16;
  public static final int DATIVE_PLURAL = 1 << 17;

  /** The noun is shown in the plural, as "Kosten" and "données" are. */
  public static final int PLURAL_ONLY = 1 << 18;

  /** An adjective that is no comparative or superlative. */
  public static final int POSITIVE = 1 << 19;

  /** An adjective that never changes, such as "Schweizer". */
  public static final int INVARIABLE = 1 << 20;

  /** The dictionary lacks the word: its features come from its ending. */
  public static final int GUESSED = 1 << 21;

  /** In lower case it is a stop word. */
  public static final int STOP_IF_SMALL = 1 << 22;

  /** For a word of which nothing is known beyond its key. */
  public static Reading of(String key, String word) {
    return new Reading(key, word, word, 0);
  }

  /** Whether it has any of these features. */
  public boolean is(int anyOf) {
    return (features & anyOf) != 0;
  }

  /** Whether a dictionary has the word, or the parts that it is made of. */
  public boolean isKnown() {
    return is(KINDS) && !is(GUESSED);
  }

  /** This reading as that of a word whose last part it is. */
  public Reading after(String keyPrefix, String prefix) {
    return new Reading(keyPrefix + key, prefix + noun, prefix + adjective, features);
  }

  public Reading with(int more) {
    return new Reading(key, noun, adjective, features | more);
  }
}
