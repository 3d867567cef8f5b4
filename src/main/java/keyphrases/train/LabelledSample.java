package keyphrases.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * The documents to train on: those in one language, and few enough for memory. It samples evenly,
 * and the same way each time. Not thread-safe.
 */
public final class LabelledSample<T> {
  private final String language;
  private final int limit;
  private final List<T> kept = new ArrayList<>();
  private final Random random = new Random(0);
  private long available;
  private long inOtherLanguages;

  public LabelledSample(String language, int limit) {
    this.language = language;
    this.limit = limit;
  }

  public void offer(T document, String itsLanguage) {
    if (!itsLanguage.equals(language)) {
      inOtherLanguages++;
    } else if (++available <= limit) {
      kept.add(document);
    } else {
      long place = random.nextLong(available);
      if (place < limit) {
        kept.set((int) place, document);
      }
    }
  }

  public String language() {
    return language;
  }

  public List<T> documents() {
    return Collections.unmodifiableList(kept);
  }

  /** How many there were to choose from. */
  public long available() {
    return available;
  }

  public long inOtherLanguages() {
    return inOtherLanguages;
  }
}
