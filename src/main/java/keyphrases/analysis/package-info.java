/**
 * Turns text, or any token stream, into one immutable {@link Document} of {@link Word}s and tags.
 * {@link DocumentAnalyzer} runs the steps.
 *
 * <p>It knows no particular language: a {@link Language} holds the lists of one, and asks its
 * {@link Morphology} and {@link Grammar} for the rest. The subpackages are tools that know neither
 * words nor documents.
 */
package keyphrases.analysis;
