/**
 * The topics of a set of documents: how their phrases' scores are kept and added up, and how the
 * counts become a ranking.
 */
@Internal
package keyphrases.summary;

import keyphrases.util.Internal;
