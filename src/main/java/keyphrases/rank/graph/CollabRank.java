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

  private CollabRank() {}

  public static Ranker create(Settings settings, Resources resources, DocumentAnalyzer analyzer) {
    WordGraph graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    NeighbourFinder finder = new NeighbourFinder(settings, analyzer);
    return new WordRanker(evidence -> graph.walk(evidence.document(), mates(finder, evidence)));
  }

  private static List<Neighbour> mates(NeighbourFinder finder, Evidence evidence) {
    List<Neighbour> found = finder.find(evidence);
    AverageLinkage linkage = new AverageLinkage(found.size() + 1, evidence.document().claim());
    for (int i = 0; i < found.size(); i++) {
      linkage.add(0, i + 1, found.get(i).weight());
      for (int j = 0; j < i; j++) {
        linkage.add(j + 1, i + 1, found.get(i).words().cosine(found.get(j).words()));
      }
    }
    int[] clusters = linkage.clusters(CUT);
    List<Neighbour> mates = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      if (clusters[i + 1] == clusters[0]) {
        mates.add(new Neighbour(found.get(i).document(), found.get(i).words(), 1));
      }
    }
    return mates;
  }
}
