/**
 * English: singulars and hyphens by general usage, and the repair of the tagger's errors inside
 * noun phrases.
 */
package keyphrases.language.en;
