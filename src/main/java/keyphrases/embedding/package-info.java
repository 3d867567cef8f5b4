/**
 * Words, phrases and documents as vectors, from a sentence model or from a file of word vectors.
 * What is native lies in the optional embeddings JAR, and is loaded on first use.
 */
@Internal
package keyphrases.embedding;

import keyphrases.util.Internal;
