/**
 * The plugin's steps in an update chain, which give each document its phrases once, on its leader.
 */
@Internal
package keyphrases.solr.update;

import keyphrases.util.Internal;
