/**
 * Groups of options that several commands mix in. Each turns what the user typed into what the
 * library takes.
 */
@Internal
package keyphrases.cli.option;

import keyphrases.util.Internal;
