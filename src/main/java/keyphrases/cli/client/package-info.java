/** The one HTTP client with which all commands talk to Solr. */
@Internal
package keyphrases.cli.client;

import keyphrases.util.Internal;
