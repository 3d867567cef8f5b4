/**
 * Reads labelled names, and fits and scores the model that finds them. Only the command line has
 * it.
 */
package keyphrases.train.entity;
