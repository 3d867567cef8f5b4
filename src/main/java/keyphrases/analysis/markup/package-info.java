/**
 * Takes HTML and XML out of a text, keeps the offsets into the original, and tells the line breaks
 * that end a paragraph from those that do not.
 */
@Internal
package keyphrases.analysis.markup;

import keyphrases.util.Internal;
