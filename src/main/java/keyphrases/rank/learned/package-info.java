/**
 * Rankers that apply a trained model: the shortlist, its features, and the model with its file.
 * Fitting is in {@code keyphrases.train}.
 */
@Internal
package keyphrases.rank.learned;

import keyphrases.util.Internal;
