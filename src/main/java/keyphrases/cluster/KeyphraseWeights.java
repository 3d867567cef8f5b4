package keyphrases.cluster;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Articles as sparse vectors over the words of their keyphrases: whole phrases are shared too
 * rarely. A word weighs its inverse document frequency, and less the lower its phrases rank.
 */
final class KeyphraseWeights {
  /** Bounds the clusters' centres, which are dense. The rarest words link few articles anyway. */
  private static final int MAX_WORDS = 1 << 16;

  /** The rank at which a phrase counts half as much as the best. */
  private static final double HALF_WAY = 20;

  private KeyphraseWeights() {}

  static Points of(PhraseTable table) {
    Map<String, Integer> holders = new HashMap<>();
    for (int article = 0; article < table.articles(); article++) {
      wordWeights(table, article).keySet().forEach(word -> holders.merge(word, 1, Integer::sum));
    }
    List<Map.Entry<String, Integer>> commonest =
        holders.entrySet().stream()
            .sorted(
                Map.Entry.<String, Integer>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(MAX_WORDS)
            .toList();
    Map<String, Integer> dimensions = new HashMap<>();
    commonest.forEach(word -> dimensions.put(word.getKey(), dimensions.size()));

    SparsePoints points = new SparsePoints(commonest.size());
    for (int article = 0; article < table.articles(); article++) {
      IntArrayList indexes = new IntArrayList();
      FloatArrayList values = new FloatArrayList();
      wordWeights(table, article)
          .forEach(
              (word, weight) -> {
                Integer dimension = dimensions.get(word);
                if (dimension != null) {
                  double idf =
                      Math.log1p((double) table.articles() / commonest.get(dimension).getValue());
                  indexes.add(dimension);
                  values.add((float) (weight * idf));
                }
              });
      points.append(indexes.toArray(), values.toArray());
    }
    return points;
  }

  /** By rank, because the algorithms' scores fall off at very different rates. */
  private static Map<String, Double> wordWeights(PhraseTable table, int article) {
    Map<String, Double> weights = new LinkedHashMap<>();
    int[] phrases = table.phrasesOf(article);
    for (int rank = 0; rank < phrases.length; rank++) {
      for (String word : table.words(phrases[rank])) {
        weights.merge(word, 1 / (1 + rank / HALF_WAY), Double::sum);
      }
    }
    return weights;
  }
}
