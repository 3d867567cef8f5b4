package keyphrases.summary;

import java.util.List;

/**
 * What one shard, or all of them, know of a phrase.
 *
 * @param count the summarised documents that have it
 * @param sum its scores in those
 * @param background the documents that have it among those that they are compared with
 */
public record Topic(String phrase, long count, double sum, long background) {
  Topic plus(Topic other) {
    return new Topic(phrase, count + other.count, sum + other.sum, background + other.background);
  }

  public Topic withBackground(long documents) {
    return new Topic(phrase, count, sum, documents);
  }

  /** As it travels from a shard. */
  List<Object> toList() {
    return List.of(phrase, count, sum, background);
  }

  static Topic fromList(List<?> list) {
    return new Topic(
        (String) list.get(0), (Long) list.get(1), (Double) list.get(2), (Long) list.get(3));
  }
}
