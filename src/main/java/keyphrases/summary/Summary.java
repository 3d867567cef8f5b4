package keyphrases.summary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import keyphrases.rank.PhraseShape;

/** The best topics of a result set, with near-duplicates folded under the one that ranks higher. */
public final class Summary {
  private record Entry(
      Topic topic, PhraseShape shape, List<String> variants, List<Example> examples) {}

  private final TopicCounts counts;
  private final Measure by;
  private final int size;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * Ranks the topics, and keeps the best {@code size} of them.
   *
   * @param asked whether the searcher's query has all these words, which then are no subtopic
   */
  public Summary(TopicCounts counts, Measure by, int size, Predicate<List<String>> asked) {
    this.counts = counts;
    this.by = by;
    this.size = size;
    Comparator<Topic> bestFirst =
        Comparator.comparingDouble(this::score)
            .thenComparingLong(Topic::count)
            .thenComparingDouble(Topic::sum)
            .reversed()
            .thenComparing(Topic::phrase);
    for (Topic topic :
        counts.topics().stream().filter(t -> t.count() > 0).sorted(bestFirst).toList()) {
      PhraseShape shape = PhraseShape.of(topic.phrase());
      if (by != Measure.DISTINCTIVE || !asked.test(shape.words())) {
        place(topic, shape);
      }
    }
  }

  private void place(Topic topic, PhraseShape shape) {
    for (Entry entry : entries) {
      if (shape.repeats(entry.shape)) {
        entry.variants.add(topic.phrase());
        return;
      }
    }
    if (entries.size() < size) {
      entries.add(new Entry(topic, shape, new ArrayList<>(), new ArrayList<>()));
    }
  }

  private double score(Topic topic) {
    return counts.score(topic, by);
  }

  public List<String> phrases() {
    return entries.stream().map(entry -> entry.topic.phrase()).toList();
  }

  /** Takes one shard's documents for each of {@link #phrases()}. */
  public void addExamples(List<List<Example>> examples) {
    for (int i = 0; i < examples.size(); i++) {
      entries.get(i).examples.addAll(examples.get(i));
    }
  }

  /** Each topic with its numbers, and with at most so many of its documents. */
  public List<Map<String, Object>> describe(int articles) {
    return entries.stream().map(entry -> describe(entry, articles)).toList();
  }

  private Map<String, Object> describe(Entry entry, int articles) {
    Map<String, Object> described = new LinkedHashMap<>();
    described.put("phrase", entry.topic.phrase());
    described.put("score", (float) score(entry.topic));
    described.put("count", entry.topic.count());
    if (by != Measure.SCORE) {
      described.put("background", entry.topic.background());
    }
    if (!entry.variants.isEmpty()) {
      described.put("variants", entry.variants);
    }
    if (articles > 0) {
      described.put(
          "articles",
          entry.examples.stream()
              .sorted(Comparator.comparing(Example::score).reversed().thenComparing(Example::id))
              .limit(articles)
              .map(Example::id)
              .toList());
    }
    return described;
  }
}
