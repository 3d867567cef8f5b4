/**
 * Finds a language by its name, loads it and detects it in a text.
 *
 * <p>Lists and models lie in {@code conf/}. Rules that need code lie in one subpackage for each
 * language, behind the service {@link LanguageRules}. What several of them use is here.
 */
@Internal
package keyphrases.language;

import keyphrases.util.Internal;
