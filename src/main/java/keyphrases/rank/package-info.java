/**
 * What all rankers share: their contract, the evidence that they are shown, and the order of
 * scores. The algorithms are in the packages below, and share helpers, never parents.
 */
package keyphrases.rank;
