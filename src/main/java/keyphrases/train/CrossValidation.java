package keyphrases.train;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import keyphrases.analysis.Passage;
import keyphrases.evaluate.Comparison;
import keyphrases.extract.Article;
import org.apache.lucene.util.IOFunction;

/** Splits documents into folds, so that each is scored by a model that has not seen it. */
public final class CrossValidation<T> {
  private final List<List<T>> folds = new ArrayList<>();

  /** Copies of one text share a fold. There are fewer folds if there are fewer texts. */
  public CrossValidation(List<T> documents, Function<T, Article> articleOf, int count) {
    Map<List<Passage>, Integer> numbers = new HashMap<>();
    for (T document : count == 0 ? List.<T>of() : documents) {
      int fold =
          numbers.computeIfAbsent(articleOf.apply(document).passages(), text -> numbers.size())
              % count;
      if (fold == folds.size()) {
        folds.add(new ArrayList<>());
      }
      folds.get(fold).add(document);
    }
    if (folds.size() == 1) {
      folds.clear();
    }
  }

  public int folds() {
    return folds.size();
  }

  /**
   * Scores every document, fold by fold.
   *
   * @param learner fits a model on some documents, and gives a thread-safe way to score it on
   *     another
   */
  public List<Comparison> run(IOFunction<List<T>, Function<T, Comparison>> learner)
      throws IOException {
    List<Comparison> scores = new ArrayList<>();
    for (int fold = 0; fold < folds.size(); fold++) {
      List<List<T>> others = new ArrayList<>(folds);
      List<T> heldOut = others.remove(fold);
      Function<T, Comparison> scorer =
          learner.apply(others.stream().flatMap(List::stream).toList());
      scores.addAll(heldOut.parallelStream().map(scorer).toList());
    }
    return scores;
  }
}
