/**
 * Reads labelled names, and fits and scores the model that finds them. Only the command line has
 * it.
 */
@Internal
package keyphrases.train.entity;

import keyphrases.util.Internal;
