/**
 * Takes a live core's segments through new values and into merges, wherever those values come from,
 * without ever holding up a reload.
 */
@Internal
package keyphrases.solr.reindex.sweep;

import keyphrases.util.Internal;
