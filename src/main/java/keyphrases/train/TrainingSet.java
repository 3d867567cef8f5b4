package keyphrases.train;

import java.util.List;

/**
 * Examples that were labelled in one way. They are also their own reference corpus.
 *
 * @param weight how much the set counts as a whole, whatever its size
 * @param counting what its labels add to keyphraseness
 */
public record TrainingSet(List<LabelledArticle> examples, double weight, Counting counting) {
  /** Where a set's labels are counted. */
  public enum Counting {
    /** Its words and phrases go into the model. */
    PHRASES,
    /** Only its words do, for a set whose licence keeps its phrases out of a shipped file. */
    WORDS,
    /** They are in the language's keyphraseness file already. */
    SHIPPED
  }

  /** A user's own labels. */
  public static TrainingSet of(List<LabelledArticle> examples) {
    return new TrainingSet(examples, 1, Counting.PHRASES);
  }
}
