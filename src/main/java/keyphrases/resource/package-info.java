/**
 * Finds, reads, shares and fingerprints files: the shipped ones of {@code conf/}, and a user's own.
 * It knows how lists and tables are written, but not what their entries mean.
 */
@Internal
package keyphrases.resource;

import keyphrases.util.Internal;
