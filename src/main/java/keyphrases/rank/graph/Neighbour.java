package keyphrases.rank.graph;

import keyphrases.analysis.Document;

/** Another document, and how much it counts beside the 1 of the document that is ranked. */
record Neighbour(Document document, WordWeights words, float weight) {}
