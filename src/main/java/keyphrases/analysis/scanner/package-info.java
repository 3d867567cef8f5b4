/**
 * Finds where the tokens of a plain text start and end, and where a sentence may end. It sees
 * characters, and looks up no word.
 */
@Internal
package keyphrases.analysis.scanner;

import keyphrases.util.Internal;
