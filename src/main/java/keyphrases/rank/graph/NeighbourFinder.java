package keyphrases.rank.graph;

import static keyphrases.settings.ExtractionSettings.MAX_TEXT_LENGTH;
import static keyphrases.settings.GraphSettings.NEIGHBOURS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keyphrases.analysis.Document;
import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.analysis.Passage;
import keyphrases.rank.Evidence;
import keyphrases.settings.Settings;

/** Asks the corpus for a document's nearest neighbours, and analyses them. Thread-safe. */
final class NeighbourFinder {
  private static final int QUERY_WORDS = 20;

  /** The corpus may hold the document itself, or a copy, which has nothing to add. */
  private static final float COPY = 0.95f;

  private static final int SPARE_HITS = 2;

  private final DocumentAnalyzer analyzer;
  private final int count;
  private final int maxLength;

  NeighbourFinder(Settings settings, DocumentAnalyzer analyzer) {
    this.analyzer = analyzer;
    count = settings.get(NEIGHBOURS);
    maxLength = settings.get(MAX_TEXT_LENGTH);
  }

  /** The most similar first, each weighing the cosine of its words and the document's. */
  List<Neighbour> find(Evidence evidence) {
    if (count == 0) {
      return List.of();
    }
    WordWeights own = new WordWeights(evidence.document(), evidence.commonness());
    List<Neighbour> found = new ArrayList<>();
    for (List<Passage> text :
        evidence.neighbours().about(own.best(QUERY_WORDS), count + SPARE_HITS)) {
      Document document =
          analyzer.analyse(Passage.opening(text, maxLength), evidence.document().claim());
      WordWeights words = new WordWeights(document, evidence.commonnessIn(document));
      float similarity = words.cosine(own);
      if (similarity > 0 && similarity < COPY) {
        found.add(new Neighbour(document, words, similarity));
      }
    }
    found.sort(Comparator.comparingDouble(neighbour -> -neighbour.weight()));
    return found.subList(0, Math.min(count, found.size()));
  }
}
