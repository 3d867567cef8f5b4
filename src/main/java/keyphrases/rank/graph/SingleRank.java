package keyphrases.rank.graph;

import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/**
 * SingleRank (Wan and Xiao, AAAI 2008): a random walk over nouns and adjectives, whose links count
 * how often they meet within 10 tokens. A phrase scores the sum of its words.
 *
 * <p>Unlike in the paper, words with one stem share a node.
 */
public final class SingleRank {
  private SingleRank() {}

  public static Ranker create(Settings settings, Resources resources) {
    WordGraph graph = WordGraph.of(settings, resources, WordGraph.WIDE_WINDOW);
    return new WordRanker(evidence -> graph.walk(evidence.document()));
  }
}
