/**
 * Rankers that build a graph or clusters of a document's words or phrases, and the graphs, walks
 * and linkage that they share.
 */
@Internal
package keyphrases.rank.graph;

import keyphrases.util.Internal;
