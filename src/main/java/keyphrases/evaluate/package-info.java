/**
 * Scores rankings against labels, for documents and for clusters. Its idea of equal phrases is its
 * own, so that a change to the extractor cannot move the measure. Only the command line has it.
 */
@Internal
package keyphrases.evaluate;

import keyphrases.util.Internal;
