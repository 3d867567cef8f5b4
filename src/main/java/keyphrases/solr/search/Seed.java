package keyphrases.solr.search;

import java.util.List;
import keyphrases.lucene.WeightedWords;

/** The article that others are to be related to: its words, and its phrases. */
public record Seed(WeightedWords words, List<String> phrases) {
  static final Seed EMPTY = new Seed(WeightedWords.parse(""), List.of());

  /** As it travels between shards, in javabin or JSON. */
  List<Object> toList() {
    return List.of(words.toString(), phrases);
  }

  static Seed fromList(List<?> list) {
    return new Seed(
        WeightedWords.parse((String) list.get(0)),
        ((List<?>) list.get(1)).stream().map(String.class::cast).toList());
  }
}
