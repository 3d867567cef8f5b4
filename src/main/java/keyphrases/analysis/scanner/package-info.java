/**
 * Finds where the tokens of a plain text start and end, and where a sentence may end. It sees
 * characters, and looks up no word.
 */
package keyphrases.analysis.scanner;
