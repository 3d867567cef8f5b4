package keyphrases.summary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The counts behind a summary, from one shard or several.
 *
 * @param documents how many are summarised
 * @param backgroundDocuments how many they are compared with
 */
public record TopicCounts(long documents, long backgroundDocuments, List<Topic> topics) {
  public static final TopicCounts NONE = new TopicCounts(0, 0, List.of());

  public TopicCounts plus(TopicCounts other) {
    Map<String, Topic> merged = new LinkedHashMap<>();
    topics.forEach(topic -> merged.put(topic.phrase(), topic));
    other.topics.forEach(topic -> merged.merge(topic.phrase(), topic, Topic::plus));
    return new TopicCounts(
        documents + other.documents,
        backgroundDocuments + other.backgroundDocuments,
        List.copyOf(merged.values()));
  }

  /** The phrases that promise most, for all shards to count. */
  public List<String> shortlist(Measure by, int size) {
    Comparator<Topic> bySum = Comparator.comparingDouble(Topic::sum);
    Comparator<Topic> promise =
        by == Measure.SCORE ? bySum : Comparator.comparingLong(Topic::count).thenComparing(bySum);
    return topics.stream()
        .sorted(promise.reversed().thenComparing(Topic::phrase))
        .limit(size)
        .map(Topic::phrase)
        .toList();
  }

  /** Not negative; higher is better. */
  double score(Topic topic, Measure by) {
    if (by == Measure.SCORE) {
      return topic.sum();
    }
    double share = (double) topic.count() / documents;
    if (by == Measure.GROWTH) {
      return surprise(share, (topic.background() + 0.5) / (backgroundDocuments + 1));
    }
    // A phrase that every result has is the topic itself, and splits nothing.
    double splits = 1 - (topic.count() - 1.0) / documents;
    double expected = (double) Math.max(topic.background(), topic.count()) / backgroundDocuments;
    return splits * surprise(share, expected);
  }

  /** The phrase's part in the Kullback-Leibler divergence: it must be both common and unusual. */
  private static double surprise(double share, double expected) {
    return share > expected ? share * Math.log(share / expected) : 0;
  }

  /** As it travels from a shard. */
  public List<Object> toList() {
    return List.of(documents, backgroundDocuments, topics.stream().map(Topic::toList).toList());
  }

  public static TopicCounts fromList(List<?> list) {
    List<Topic> topics = new ArrayList<>();
    for (Object topic : (List<?>) list.get(2)) {
      topics.add(Topic.fromList((List<?>) topic));
    }
    return new TopicCounts((Long) list.get(0), (Long) list.get(1), topics);
  }
}
