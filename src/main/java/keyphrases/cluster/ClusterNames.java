package keyphrases.cluster;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import keyphrases.extract.Keyphrase;
import keyphrases.rank.PhraseShape;
import keyphrases.settings.ClusterSettings.Naming;
import keyphrases.util.Internal;

/**
 * Chooses a cluster's phrases among those of its articles: by the articles' votes, or by
 * class-based TF-IDF. Thread-safe once the table is complete.
 *
 * <p>BERTopic's c-TF-IDF is a term's share of the cluster's terms, times ln(1 + the mean size of a
 * cluster / the term's count in all clusters). Here the terms are keyphrases, counted once for each
 * article and also inside longer ones. Two factors are added, without which "study" and "analysis"
 * name every discipline: the cluster's share of the term's count, and 2 for a term of several
 * words.
 */
@Internal
public final class ClusterNames {
  private static final double SEVERAL_WORDS = 2;

  /** Else one stray "The" would be credited with every "The Aviator" and "The Hours". */
  private static final int MAX_COUNT_PER_WHOLE_USE = 5;

  /** The rank at which a phrase gets half a vote. */
  private static final double HALF_VOTE = 3;

  private final PhraseTable table;
  private final Naming naming;
  private final int[] holders;
  private final double meanSize;

  /** For groups among the articles of a table, which fall into so many {@code clusters}. */
  public ClusterNames(PhraseTable table, int clusters, Naming naming) {
    this.table = table;
    this.naming = naming;
    holders = new int[table.distinctPhrases()];
    for (int article = 0; article < table.articles(); article++) {
      for (int phrase : table.phrasesWithin(article)) {
        holders[phrase]++;
      }
    }
    meanSize = (double) Arrays.stream(holders).asLongStream().sum() / clusters;
  }

  /** At most {@code count} phrases for a group of articles, best first. */
  public List<Keyphrase> of(List<Integer> articles, int count) {
    IntDoubleHashMap votes = votes(articles);
    IntDoubleHashMap scores = naming == Naming.RANKER ? votes : classTfIdf(articles);
    // The voted ones alone, which are whole phrases somewhere in this cluster.
    List<Integer> ranking =
        Arrays.stream(votes.keys().toArray())
            .boxed()
            .sorted(
                Comparator.<Integer>comparingDouble(phrase -> -scores.get(phrase))
                    .thenComparingDouble(phrase -> -votes.get(phrase))
                    .thenComparingInt(phrase -> phrase))
            .toList();
    List<Keyphrase> names = new ArrayList<>();
    List<PhraseShape> taken = new ArrayList<>();
    for (int i = 0; i < ranking.size() && names.size() < count; i++) {
      int phrase = ranking.get(i);
      PhraseShape shape = PhraseShape.of(table.phrase(phrase));
      if (taken.stream().noneMatch(shape::addsNothingTo)) {
        taken.add(shape);
        names.add(new Keyphrase(table.phrase(phrase), (float) scores.get(phrase)));
      }
    }
    return names;
  }

  private IntDoubleHashMap votes(List<Integer> articles) {
    IntDoubleHashMap votes = new IntDoubleHashMap();
    for (int article : articles) {
      int[] phrases = table.phrasesOf(article);
      for (int rank = 0; rank < phrases.length; rank++) {
        votes.addTo(phrases[rank], 1 / (1 + rank / HALF_VOTE) / articles.size());
      }
    }
    return votes;
  }

  private IntDoubleHashMap classTfIdf(List<Integer> articles) {
    IntDoubleHashMap scores = new IntDoubleHashMap();
    IntDoubleHashMap wholeUses = new IntDoubleHashMap();
    for (int article : articles) {
      Arrays.stream(table.phrasesOf(article)).forEach(phrase -> wholeUses.addTo(phrase, 1));
      Arrays.stream(table.phrasesWithin(article)).forEach(phrase -> scores.addTo(phrase, 1));
    }
    double size = Arrays.stream(scores.values().toArray()).sum();
    for (int phrase : scores.keys().toArray()) {
      double count = Math.min(scores.get(phrase), MAX_COUNT_PER_WHOLE_USE * wholeUses.get(phrase));
      double tfIdf = count / size * Math.log1p(meanSize / holders[phrase]);
      double bonus = table.phrase(phrase).indexOf(' ') < 0 ? 1 : SEVERAL_WORDS;
      scores.put(phrase, tfIdf * count / holders[phrase] * bonus);
    }
    return scores;
  }
}
