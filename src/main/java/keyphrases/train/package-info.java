/**
 * Fits the learned rankers' models on labelled articles, and counts the files that a language ships
 * with. Only the command line has it.
 */
@Internal
package keyphrases.train;

import keyphrases.util.Internal;
