package keyphrases.rank.graph;

import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * ExpandRank (Wan and Xiao, AAAI 2008): {@link SingleRank} on the words of a document and its 5
 * nearest neighbours. Their links count by their cosine similarity to it.
 */
public final class ExpandRank {
  private ExpandRank() {}

  public static Ranker create(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    WordGraph graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    NeighbourFinder finder = new NeighbourFinder(settings, analyzer);
    return new WordRanker(evidence -> graph.walk(evidence.document(), finder.find(evidence)));
  }
}
