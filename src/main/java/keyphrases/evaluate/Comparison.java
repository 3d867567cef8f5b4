package keyphrases.evaluate;

import java.util.List;

/**
 * One document's best {@code k} phrases beside its labels.
 *
 * @param misses labels that no phrase matched
 * @param extras phrases that matched no label
 */
public record Comparison(int k, List<Hit> hits, List<String> misses, List<String> extras) {
  /** A phrase and the label that it counts for. */
  public record Hit(String phrase, String label) {}

  int labels() {
    return hits.size() + misses.size();
  }

  Score score() {
    return Score.of(hits.size(), k, labels());
  }
}
