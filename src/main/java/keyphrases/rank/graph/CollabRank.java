package keyphrases.rank.graph;

import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * CollabRank (Wan and Xiao, COLING 2008): {@link SingleRank} on the words of a whole cluster of
 * documents, which all count alike.
 *
 * <p>The paper clusters a fixed collection once. An index grows, so here the cluster is found for
 * each document: by average linkage among it and its 5 nearest neighbours.
 */
public final class CollabRank {
  /** The mean cosine at which clusters merge. */
  private static final float CUT = 0.15f;

  private final WordGraph graph;
  private final NeighbourFinder finder;

  private CollabRank(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    finder = new NeighbourFinder(settings, analyzer);
  }

  public static Ranker create(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    return new WordRanker(new CollabRank(settings, resources, analyzer)::words);
  }

  private WordScores words(Evidence evidence) {
    List<NeighbourFinder.Found> found = finder.find(evidence);
    AverageLinkage linkage = new AverageLinkage(found.size() + 1, evidence.document().claim());
    for (int i = 0; i < found.size(); i++) {
      linkage.add(0, i + 1, found.get(i).similarity());
      for (int j = 0; j < i; j++) {
        linkage.add(j + 1, i + 1, found.get(i).words().cosine(found.get(j).words()));
      }
    }
    int[] clusters = linkage.clusters(CUT);
    List<Neighbour> mates = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      if (clusters[i + 1] == clusters[0]) {
        mates.add(new Neighbour(found.get(i).document(), 1));
      }
    }
    return graph.walk(evidence.document(), mates);
  }
}
