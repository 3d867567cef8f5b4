/**
 * Takes a live core's segments through new values and into merges, wherever those values come from,
 * without ever holding up a reload.
 */
package keyphrases.solr.reindex.sweep;
