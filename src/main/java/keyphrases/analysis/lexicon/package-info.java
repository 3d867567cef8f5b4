/**
 * What can be looked up for a spelling on its own: its use in general text, its reading in a
 * dictionary, and its stem.
 */
@Internal
package keyphrases.analysis.lexicon;

import keyphrases.util.Internal;
