package keyphrases.solr;

import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.doc;
import static keyphrases.solr.Samples.phrasesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.lucene.KeyphraseFilter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Loads that a stock Solr survives in its 512 MB without the plugin, one after another in one. */
@EnabledIfSystemProperty(named = StockSolr.DISTRIBUTION, matches = ".+")
class StockSolrHeapIT {
  private static final int MILLION = 1_000_000;
  private static final String BUDGET = "memory budget";

  private static StockSolr solr;
  private static TestCollection core;
  private static List<String> articles;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    solr = StockSolr.standalone(home);
    core = solr.create("archive", new TestConfig());
    articles = new ArrayList<>();
    for (String line : Files.readAllLines(SampleArchive.FILE)) {
      articles.add(new ObjectMapper().readTree(line).path("text").asText());
    }
  }

  @AfterAll
  static void stop() {
    if (solr != null) {
      solr.close();
    }
  }

  @AfterEach
  void solrLives() throws IOException {
    assertFalse(solr.log().contains("java.lang.OutOfMemoryError"));
    core.deleteAll();
    assertHas("wind turbine", phrasesIn(core.form("/keyphrases", "text", Samples.WIND)));
  }

  /** With markup, and with a character that makes Java hold each in two bytes. */
  private static String prose(int length, int seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("“");
    while (text.length() < length) {
      text.append(articles.get(random.nextInt(articles.size()))).append("\n\n");
    }
    return text.substring(0, length);
  }

  private static String distinctWords(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "q" + Integer.toString(i, Character.MAX_RADIX))
        .collect(Collectors.joining(" "));
  }

  /** The answers that the budget did not refuse. */
  private static List<JsonNode> atOnce(int clients, IntFunction<JsonNode> request) {
    List<CompletableFuture<JsonNode>> answers =
        IntStream.range(0, clients)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> unlessBusy(request, i), task -> new Thread(task).start()))
            .toList();
    return answers.stream().map(CompletableFuture::join).filter(Objects::nonNull).toList();
  }

  private static JsonNode unlessBusy(IntFunction<JsonNode> request, int client) {
    try {
      return request.apply(client);
    } catch (TestCollection.Refusal refusal) {
      assertTrue(
          refusal.status == 503 && refusal.getMessage().contains(BUDGET), refusal::getMessage);
      return null;
    }
  }

  private static void assertAllHavePhrases(int count) {
    core.commit();
    JsonNode hits = core.get("/select", "q", "keyphrases:*", "rows", "0");
    assertEquals(count, hits.at("/response/numFound").asInt());
  }

  @Test
  void anAnswerThatWouldFillTheHeapIsRefused() {
    core.add(IntStream.range(0, 1000).mapToObj(i -> doc("" + i, prose(5000, i))).toList());
    IntFunction<JsonNode> explained =
        rows ->
            core.get(
                "/select",
                "q",
                "*:*",
                "fl",
                "id",
                "rows",
                "" + rows,
                "keyphrases",
                "true",
                "keyphrases.explain",
                "true",
                "keyphrases.count",
                "100");
    TestCollection.Refusal refusal =
        assertThrows(TestCollection.Refusal.class, () -> explained.apply(1000));
    assertEquals(400, refusal.status);
    assertTrue(refusal.getMessage().contains(BUDGET));
    assertFalse(refusal.getMessage().contains("\"phrase\""));
    assertFalse(atOnce(8, client -> explained.apply(100)).isEmpty());
  }

  @Test
  void largeDocumentsFromSeveralClientsWaitTheirTurn() {
    atOnce(
        5,
        client ->
            core.postJson(
                "/update",
                List.of(
                    doc(client + "a", prose(5 * MILLION, client)),
                    doc(client + "b", prose(5 * MILLION, -client)))));
    assertAllHavePhrases(10);
    String[] offsets = {
      "q", "*:*", "fl", "id", "rows", "1", "keyphrases", "true", "keyphrases.offsets", "true"
    };
    assertFalse(atOnce(20, client -> core.get("/select", offsets)).isEmpty());
  }

  @Test
  void theLongestDocumentsGetTheirPhrases() {
    core.postJson(
        "/update",
        IntStream.range(0, 6).mapToObj(i -> doc("" + i, prose(16 * MILLION, i))).toList());
    assertAllHavePhrases(6);
  }

  @Test
  void aDocumentThatCouldNeverFitIsIndexedWithoutPhrases() {
    JsonNode response = core.add(doc("marks", ".,".repeat(8 * MILLION)));
    assertTrue(response.at("/keyphraseErrors/marks").asText().contains(BUDGET), response::toString);
    JsonNode failed = core.get("/select", "q", "keyphrase_error:*", "fl", "id");
    assertEquals(List.of("marks"), TestCollection.ids(failed));
  }

  @Test
  void theTokenFilterKeepsWithinTheBudgetToo() throws IOException {
    TestConfig config =
        new TestConfig()
            .addToSchema(
                """
                <field name="filtered" type="filtered" stored="false"/>
                <fieldType name="filtered" class="solr.TextField">
                  <analyzer type="index"><tokenizer name="keyphraseText"/><filter name="keyphrase"/></analyzer>
                  <analyzer type="query"><tokenizer name="keyword"/></analyzer>
                </fieldType>
                """);
    TestCollection filtering = solr.create("filtering", config);
    atOnce(8, i -> filtering.add(Map.of("id", "" + i, "filtered", prose(5 * MILLION, i))));
    filtering.add(Map.of("id", "marks", "filtered", ".,".repeat(8 * MILLION)));
    String refused = "{!term f=filtered}" + KeyphraseFilter.OVER_BUDGET;
    assertEquals(List.of("marks"), TestCollection.ids(filtering.get("/select", "q", refused)));
    assertEquals(9, TestCollection.ids(filtering.get("/select", "q", "filtered:*")).size());
  }

  @Test
  void largePostedTextsAreAnsweredOrToldToTryAgain() {
    String text = prose(5 * MILLION, 0);
    List<JsonNode> answers = atOnce(8, client -> core.post("/keyphrases", "text/plain", text));
    assertFalse(answers.isEmpty());
    answers.forEach(answer -> assertEquals(10, phrasesIn(answer).size()));
  }

  @Test
  void textsInEverMoreLanguagesLeaveNoGrowingTrace() {
    String words = distinctWords(100_000);
    for (String code : List.of(Locale.getISOLanguages()).subList(0, 40)) {
      assertFalse(phrasesIn(core.post("/keyphrases", "text/plain", words, "lang", code)).isEmpty());
    }
  }

  @Test
  void aRankerThatComparesAllPairsClaimsRoomForThem() {
    String words = distinctWords(3000).replace(" ", ", ").repeat(10);
    IntFunction<JsonNode> request =
        client ->
            core.post(
                "/keyphrases", "text/plain", words, "keyphrases.algorithm", "multipartiterank");
    assertFalse(atOnce(30, request).isEmpty());
  }

  @Test
  void coresShareTheirModels() throws IOException {
    TestConfig config = new TestConfig().setting("language", "en,de,fr").setting("entities", true);
    for (int i = 0; i < 30; i++) {
      TestCollection small = solr.create("small" + i, config);
      small.add(doc("wind", Samples.WIND));
      assertHas("wind turbine", small.phrases("wind"));
    }
    for (int i = 0; i < 30; i++) {
      new TestCollection(solr.url()).get("/admin/cores", "action", "UNLOAD", "core", "small" + i);
    }
  }
}
