/**
 * What binds every request: its parameters, its handler's fixed filters and fields, its share of
 * memory, and its way to the shards.
 */
package keyphrases.solr.request;
