package keyphrases.rank.graph;

import static keyphrases.settings.GraphSettings.LINK_WEIGHTS;
import static keyphrases.settings.GraphSettings.MERGE;
import static keyphrases.settings.GraphSettings.WEIGHTED;
import static keyphrases.settings.GraphSettings.WINDOW;

import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.Document;
import keyphrases.embedding.Embedders;
import keyphrases.embedding.PhraseVectors;
import keyphrases.resource.Resources;
import keyphrases.settings.GraphSettings.LinkWeights;
import keyphrases.settings.GraphSettings.Merge;
import keyphrases.settings.Settings;
import org.jspecify.annotations.Nullable;

/** How the settings make a graph of a document's words. */
record WordGraph(
    WordNodes.Rule rule,
    int window,
    boolean weighted,
    @Nullable PhraseVectors meaning,
    Merge merge) {
  /** SingleRank's window, which its descendants took over. */
  static final int WIDE_WINDOW = 10;

  static WordGraph of(Settings settings, Resources resources, int defaultWindow) {
    return new WordGraph(
        WordNodes.Rule.of(settings),
        settings.get(WINDOW).orElse(defaultWindow),
        settings.get(WEIGHTED),
        settings.get(LINK_WEIGHTS) == LinkWeights.MEANING
            ? PhraseVectors.of(Embedders.load(settings, resources), settings)
            : null,
        settings.get(MERGE));
  }

  /** Empty unless an embedder weighs the links. */
  String digest() {
    return meaning == null ? "" : meaning.fingerprint();
  }

  WordNodes nodes(Document document) {
    return new WordNodes(document, rule);
  }

  Links links(WordNodes nodes, double weight) {
    Windows windows = nodes.windows(window);
    if (meaning != null) {
      return MeaningLinks.of(nodes, windows, meaning, weight);
    }
    return weighted ? windows.counted(weight) : windows.distinct(weight);
  }

  WordScores scores(WordNodes nodes, double[] ofNode) {
    return new WordScores(nodes, ofNode, merge);
  }

  /** The plain walk over one document. */
  WordScores walk(Document document) {
    WordNodes nodes = nodes(document);
    return scores(nodes, RandomWalk.scores(links(nodes, 1), RandomWalk.ROUNDS));
  }

  /** The plain walk over a document and its neighbours, whose links count by their weights. */
  WordScores walk(Document document, List<Neighbour> neighbours) {
    WordNodes nodes = nodes(document);
    List<Links> parts = new ArrayList<>(List.of(links(nodes, 1)));
    for (Neighbour neighbour : neighbours) {
      parts.add(links(nodes.alongside(neighbour.document()), neighbour.weight()));
    }
    return scores(nodes, RandomWalk.scores(Links.sum(parts), RandomWalk.ROUNDS));
  }
}
