/**
 * The plugin's fields, and where a given schema has room for them. Solr and {@code setup} both
 * decide that here, the one from its live schema and the other from the Schema API's answers.
 */
@Internal
package keyphrases.schema;

import keyphrases.util.Internal;
