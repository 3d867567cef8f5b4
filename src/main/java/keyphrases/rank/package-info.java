/**
 * What all rankers share: their contract, the evidence that they are shown, and the order of
 * scores. The algorithms are in the packages below, and share helpers, never parents.
 */
@Internal
package keyphrases.rank;

import keyphrases.util.Internal;
