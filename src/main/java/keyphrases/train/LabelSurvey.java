package keyphrases.train;

import java.util.List;
import keyphrases.evaluate.Labels;

/** What some documents' labels offer a model to learn from. Not thread-safe. */
public final class LabelSurvey {
  private static final int MIN_LABELS = 5;
  private static final int MIN_COMPARED = 50;
  private static final double TELLING_SHARE = 0.8;

  private long labels;
  private long inText;
  private long compared;
  private long echoed;

  /**
   * Adds one document.
   *
   * @param present those of its labels that occur in its text
   * @param ranking an existing model's phrases for it
   */
  public void add(Labels all, Labels present, List<String> ranking) {
    labels += all.size();
    inText += present.size();
    int count = Math.min(all.size(), ranking.size());
    if (count >= MIN_LABELS) {
      compared += count;
      echoed +=
          all.phrases().stream().limit(count).filter(ranking.subList(0, count)::contains).count();
    }
  }

  public long labels() {
    return labels;
  }

  /** How many of the labels occur in their text, which bounds what any model can find. */
  public long inText() {
    return inText;
  }

  /**
   * Whether the labels seem to be the model's own phrases: people seldom agree with it to the
   * letter.
   */
  public boolean echoTheModel() {
    return compared >= MIN_COMPARED && echoed >= TELLING_SHARE * compared;
  }
}
