/** Switches the plugin on and off in a running Solr, through its Schema and Config APIs. */
@Internal
package keyphrases.cli.setup;

import keyphrases.util.Internal;
