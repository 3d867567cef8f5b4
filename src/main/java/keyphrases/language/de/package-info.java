/**
 * German: a dictionary with guesses for compounds, agreement of adjectives, names among capitalised
 * nouns, and the nominative singular.
 */
package keyphrases.language.de;
