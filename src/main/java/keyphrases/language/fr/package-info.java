/**
 * French: a dictionary, agreement of adjectives, complements, and the singular of the head noun.
 */
package keyphrases.language.fr;
