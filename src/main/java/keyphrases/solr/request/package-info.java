/**
 * What binds every request: its parameters, its handler's fixed filters and fields, its share of
 * memory, and its way to the shards.
 */
@Internal
package keyphrases.solr.request;

import keyphrases.util.Internal;
