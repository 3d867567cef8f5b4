/**
 * French: a dictionary, agreement of adjectives, complements, and the singular of the head noun.
 */
@Internal
package keyphrases.language.fr;

import keyphrases.util.Internal;
