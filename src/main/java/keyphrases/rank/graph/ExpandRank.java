package keyphrases.rank.graph;

import java.util.List;
import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * ExpandRank (Wan and Xiao, AAAI 2008): {@link SingleRank} on the words of a document and its 5
 * nearest neighbours. Their links count by their cosine similarity to it.
 */
public final class ExpandRank {
  private final WordGraph graph;
  private final NeighbourFinder finder;

  private ExpandRank(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    finder = new NeighbourFinder(settings, analyzer);
  }

  public static Ranker create(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    return new WordRanker(new ExpandRank(settings, resources, analyzer)::words);
  }

  private WordScores words(Evidence evidence) {
    List<Neighbour> neighbours =
        finder.find(evidence).stream()
            .map(found -> new Neighbour(found.document(), found.similarity()))
            .toList();
    return graph.walk(evidence.document(), neighbours);
  }
}
