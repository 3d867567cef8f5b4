/**
 * English: singulars and hyphens by general usage, and the repair of the tagger's errors inside
 * noun phrases.
 */
@Internal
package keyphrases.language.en;

import keyphrases.util.Internal;
