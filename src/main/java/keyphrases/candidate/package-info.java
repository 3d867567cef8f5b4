/**
 * Finds the stretches of a document that may become keyphrases, and makes one candidate of all
 * forms of a concept. A user's lists of phrases are read and matched here. Ranking is not.
 */
@Internal
package keyphrases.candidate;

import keyphrases.util.Internal;
