package keyphrases.rank;

import static keyphrases.rank.Rankings.article;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import keyphrases.analysis.Passage;
import keyphrases.corpus.TextNeighbours;
import keyphrases.corpus.WordCounts;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Article;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Algorithm;
import keyphrases.settings.Setting;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every ranker promises. */
class RankerContractTest {
  private static final int THREADS = 3;
  private static final List<Article> ARTICLES = new ArrayList<>();
  private static TextNeighbours neighbours;
  private static WordStatistics corpus;

  static Stream<String> algorithms() {
    return Stream.of(Algorithm.values()).map(Setting::nameOf);
  }

  @BeforeAll
  static void readArchive() throws IOException {
    KeyphraseExtractor extractor = Rankings.extractor("tfidf");
    WordCounts.Builder counts = new WordCounts.Builder();
    neighbours = new TextNeighbours();
    ObjectMapper json = new ObjectMapper();
    for (String line : Files.readAllLines(Path.of("test-index", "articles.jsonl")).subList(0, 16)) {
      JsonNode record = json.readTree(line);
      Article article = Article.of(record.get("title").asText(), record.get("text").asText());
      ARTICLES.add(article);
      extractor.countWords(article, counts);
      neighbours.add(article.passages());
    }
    corpus = counts.build().withNeighbours(neighbours.open());
  }

  @AfterAll
  static void close() throws IOException {
    neighbours.close();
  }

  private static List<List<Keyphrase>> extractAll(
      KeyphraseExtractor extractor, List<Article> articles) {
    return articles.stream().map(each -> extractor.extract(each, corpus).keyphrases()).toList();
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void aTextWithoutNounsHasNoPhrases(String algorithm) {
    KeyphraseExtractor extractor = Rankings.extractor(algorithm + " diversity=0.5");
    for (String text : List.of("", " \n", "... !?", "It is of the and or, but they were.")) {
      assertEquals(List.of(), extractor.extract(article(text), corpus).keyphrases(), text);
    }
    assertEquals(List.of(), extractor.extract(Article.of(List.of()), corpus).keyphrases());
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void oneWordIsItsOwnPhrase(String algorithm) {
    for (String text : List.of("turbine", "turbine, turbine, turbine")) {
      Map<String, Float> scores = Rankings.scores(algorithm, text, corpus);
      assertEquals(List.of("turbine"), List.copyOf(scores.keySet()));
      assertTrue(Float.isFinite(scores.get("turbine")));
    }
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void scoresAreFiniteAndBestFirst(String algorithm) {
    for (String more :
        List.of(
            "",
            " diversity=1",
            " candidates=ngrams",
            " candidates=parts count=1000",
            " candidates=words window=100 weighted=false merge=mean")) {
      KeyphraseExtractor extractor = Rankings.extractor(algorithm + more);
      for (Article article : ARTICLES.subList(0, 4)) {
        Extraction extraction = extractor.extract(article, corpus);
        assertFalse(extraction.keyphrases().isEmpty(), more);
        assertEquals(extraction.keyphrases().size(), Rankings.scores(extraction).size(), more);
        float previous = Float.MAX_VALUE;
        for (Keyphrase found : extraction.keyphrases()) {
          assertTrue(found.score() >= 0 && found.score() <= previous, more + ": " + found);
          previous = found.score();
        }
        assertFalse(extraction.explain(0).isEmpty(), more);
        assertTrue(extraction.explain(0).values().stream().allMatch(Float::isFinite), more);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void threadsThatRaceOnColdCachesAgreeWithALaterRun(String algorithm) throws Exception {
    KeyphraseExtractor shared = Rankings.extractor(algorithm);
    List<Article> articles = withNewWords(algorithm);
    CyclicBarrier start = new CyclicBarrier(THREADS);
    Callable<List<List<Keyphrase>>> run =
        () -> {
          start.await();
          return extractAll(shared, articles);
        };
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      List<Future<List<List<Keyphrase>>>> raced =
          threads.invokeAll(Collections.nCopies(THREADS, run));
      List<List<Keyphrase>> expected = extractAll(Rankings.extractor(algorithm), articles);
      for (Future<List<List<Keyphrase>>> result : raced) {
        assertEquals(expected, result.get());
      }
    } finally {
      threads.shutdown();
    }
  }

  /**
   * A language's cache of words is shared by all extractors, so only new spellings find it cold.
   */
  private static List<Article> withNewWords(String prefix) {
    return ARTICLES.stream()
        .map(
            article ->
                Article.of(
                    article.passages().stream()
                        .map(
                            passage ->
                                new Passage(
                                    passage.role(),
                                    passage.field(),
                                    passage.text().replaceAll("\\b\\p{Ll}{6}", prefix + "$0")))
                        .toList()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("algorithms")
  void noWordIsLookedUpTwice(String algorithm) {
    List<String> asked = new ArrayList<>();
    WordStatistics recording =
        words -> {
          asked.addAll(List.of(words));
          return corpus.lookUp(words);
        };
    Extraction extraction = Rankings.extractor(algorithm).extract(ARTICLES.get(0), recording);
    extraction.salientWords(20);
    extraction.explain(0);
    assertFalse(asked.isEmpty());
    assertEquals(asked.stream().distinct().toList(), asked);
  }
}
