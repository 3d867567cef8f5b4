package keyphrases.train;

import java.util.List;
import keyphrases.train.TrainingSet.Counting;
import org.jspecify.annotations.Nullable;

/**
 * What each of a language's files is made from. The lexicon keeps the words of {@code
 * minDocuments}.
 */
public record Recipe(
    int minDocuments, List<Source> lexicon, List<Source> keyphraseness, List<Source> models) {
  /** A file of documents, or its first {@code limit}. A model also needs a weight for it. */
  public record Source(String file, int limit, double weight, @Nullable Counting counting) {}
}
