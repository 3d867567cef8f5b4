/** Rankers that are one formula over a phrase's count and its words' rarity. */
@Internal
package keyphrases.rank.statistical;

import keyphrases.util.Internal;
