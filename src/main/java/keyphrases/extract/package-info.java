/**
 * The Java API. {@link KeyphraseExtractor} picks each passage's language, and runs the steps in
 * order: analyse, find candidates, rank, select and spell.
 */
package keyphrases.extract;
