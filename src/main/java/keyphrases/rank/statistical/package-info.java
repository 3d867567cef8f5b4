/** Rankers that are one formula over a phrase's count and its words' rarity. */
package keyphrases.rank.statistical;
