/**
 * Rankers that apply a trained model: the shortlist, its features, and the model with its file.
 * Fitting is in {@code keyphrases.train}.
 */
package keyphrases.rank.learned;
