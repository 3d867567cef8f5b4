/** Rankers that compare a phrase's embedding with the document's. */
package keyphrases.rank.semantic;
