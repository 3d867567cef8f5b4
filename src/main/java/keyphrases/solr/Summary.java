package keyphrases.solr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keyphrases.solr.LocalTopics.Example;
import keyphrases.solr.SummaryOptions.Measure;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;

/** The best topics of a result set, with near-duplicates folded under the one that ranks higher. */
final class Summary {
  private record Entry(
      Topic topic, PhraseShape shape, List<String> variants, List<Example> examples) {}

  private final Evidence evidence;
  private final SummaryOptions options;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * @param queryWords what the searcher asked for, which is no subtopic
   */
  Summary(Evidence evidence, SummaryOptions options, QueryWords queryWords) {
    this.evidence = evidence;
    this.options = options;
    Comparator<Topic> bestFirst =
        Comparator.comparingDouble(this::score)
            .thenComparingLong(Topic::count)
            .thenComparingDouble(Topic::sum)
            .reversed()
            .thenComparing(Topic::phrase);
    for (Topic topic :
        evidence.topics().stream().filter(t -> t.count() > 0).sorted(bestFirst).toList()) {
      PhraseShape shape = PhraseShape.of(topic.phrase());
      if (options.by() != Measure.DISTINCTIVE || !queryWords.cover(shape.words())) {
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
    if (entries.size() < options.count()) {
      entries.add(new Entry(topic, shape, new ArrayList<>(), new ArrayList<>()));
    }
  }

  private double score(Topic topic) {
    return evidence.score(topic, options.by());
  }

  List<String> phrases() {
    return entries.stream().map(entry -> entry.topic.phrase()).toList();
  }

  /** Takes one shard's documents for each of {@link #phrases()}. */
  void addExamples(List<List<Example>> examples) {
    for (int i = 0; i < examples.size(); i++) {
      entries.get(i).examples.addAll(examples.get(i));
    }
  }

  List<NamedList<Object>> toResponse() {
    return entries.stream().map(this::describe).toList();
  }

  private NamedList<Object> describe(Entry entry) {
    NamedList<Object> described = new SimpleOrderedMap<>();
    described.add("phrase", entry.topic.phrase());
    described.add("score", (float) score(entry.topic));
    described.add("count", entry.topic.count());
    if (options.by() != Measure.SCORE) {
      described.add("background", entry.topic.background());
    }
    if (!entry.variants.isEmpty()) {
      described.add("variants", entry.variants);
    }
    if (options.articles() > 0) {
      described.add(
          "articles",
          entry.examples.stream()
              .sorted(Example.BEST_FIRST)
              .limit(options.articles())
              .map(Example::id)
              .toList());
    }
    return described;
  }
}
