/**
 * Replaces some fields of indexed documents, one segment at a time, in a merge. Every other field's
 * data passes through as Lucene holds it, whether it is stored or not.
 */
@Internal
package keyphrases.lucene.merge;

import keyphrases.util.Internal;
