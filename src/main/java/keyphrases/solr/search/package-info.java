/**
 * The answers to requests on one core: the phrases of hits and of posted texts, the article that a
 * search for related ones starts from, and the counts behind a summary.
 */
@Internal
package keyphrases.solr.search;

import keyphrases.util.Internal;
