/**
 * What one core's plugins share: its settings and extractor, the fields that are read and written,
 * and its index as the reference corpus.
 */
@Internal
package keyphrases.solr.core;

import keyphrases.util.Internal;
