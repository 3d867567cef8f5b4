package keyphrases.cluster;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keyphrases.util.Internal;

/** The keyphrases of many articles, each spelling stored once. Not thread-safe while it grows. */
@Internal
public final class PhraseTable {
  /** How many of an article's phrases it takes to tell what it has in common with others. */
  public static final int PHRASES_PER_ARTICLE = 60;

  private static final Pattern WORD_BREAK = Pattern.compile("[ -]+");
  private static final int MAX_RUN = 5;

  private final ObjectIntHashMap<String> numbers = new ObjectIntHashMap<>();
  private final List<String> phrases = new ArrayList<>();
  private final List<int[]> phrasesOfArticle = new ArrayList<>();

  /** Adds the next article's phrases, best first. */
  public void add(List<String> ranking) {
    phrasesOfArticle.add(ranking.stream().mapToInt(this::number).toArray());
  }

  private int number(String phrase) {
    if (!numbers.containsKey(phrase)) {
      numbers.put(phrase, phrases.size());
      phrases.add(phrase);
    }
    return numbers.get(phrase);
  }

  int articles() {
    return phrasesOfArticle.size();
  }

  int distinctPhrases() {
    return phrases.size();
  }

  String phrase(int phrase) {
    return phrases.get(phrase);
  }

  /** In lower case. They need no stemming, as one concept has one display form. */
  List<String> words(int phrase) {
    return List.of(WORD_BREAK.split(phrases.get(phrase).toLowerCase(Locale.ROOT)));
  }

  /** Best first. */
  int[] phrasesOf(int article) {
    return phrasesOfArticle.get(article);
  }

  /** The article's phrases, and the runs of their words that are phrases of any article. */
  int[] phrasesWithin(int article) {
    IntHashSet within = new IntHashSet();
    for (int phrase : phrasesOf(article)) {
      within.add(phrase);
      List<String> words = List.of(phrases.get(phrase).split(" "));
      for (int from = 0; from < words.size(); from++) {
        for (int to = from + 1; to <= Math.min(words.size(), from + MAX_RUN); to++) {
          within.add(numbers.getOrDefault(String.join(" ", words.subList(from, to)), phrase));
        }
      }
    }
    return within.toArray();
  }
}
