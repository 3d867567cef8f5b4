/**
 * German: a dictionary with guesses for compounds, agreement of adjectives, names among capitalised
 * nouns, and the nominative singular.
 */
@Internal
package keyphrases.language.de;

import keyphrases.util.Internal;
