/** All that a command shows or writes: tables, JSON Lines, files, progress and failures. */
@Internal
package keyphrases.cli.output;

import keyphrases.util.Internal;
