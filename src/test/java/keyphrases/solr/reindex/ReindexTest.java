package keyphrases.solr.reindex;

import static keyphrases.solr.reindex.Archives.BANK;
import static keyphrases.solr.reindex.Archives.COPIES;
import static keyphrases.solr.reindex.Archives.CORAL;
import static keyphrases.solr.reindex.Archives.PATH;
import static keyphrases.solr.reindex.Archives.articles;
import static keyphrases.solr.reindex.Archives.assertCounts;
import static keyphrases.solr.reindex.Archives.awaitEnd;
import static keyphrases.solr.reindex.Archives.awaitProgress;
import static keyphrases.solr.reindex.Archives.count;
import static keyphrases.solr.reindex.Archives.doc;
import static keyphrases.solr.reindex.Archives.edit;
import static keyphrases.solr.reindex.Archives.fields;
import static keyphrases.solr.reindex.Archives.reindex;
import static keyphrases.solr.reindex.Archives.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import keyphrases.cli.Cli;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On one Solr. What is posted to an empty core is stale at once: it was judged against nothing. */
class ReindexTest {
  private static final String OURS = "keyphrases,keyphrase_*";

  @TempDir private static Path home;
  private static TestSolr solr;

  /** For tests that leave its configuration alone. */
  private static TestCollection shared;

  @BeforeAll
  static void startSolr() throws Exception {
    solr = TestSolr.standalone(home);
    shared =
        solr.create(
            "shared",
            TripwireFilterFactory.addTo(new TestConfig())
                .setting("maxTextLength", 5000)
                .addToSchema("<field name='views' type='plong' indexed='false' stored='false'/>"));
  }

  @AfterAll
  static void stopSolr() throws Exception {
    solr.close();
  }

  private static void refill(List<? extends Map<String, ?>> documents) {
    shared.postJson("/update", Map.of("delete", Map.of("query", "*:*")), "commit", "true");
    shared.add(documents);
  }

  private static Map<String, String> dump(String core) throws Exception {
    return IndexDump.of(solr.nodes().get(0), core);
  }

  private static void reload(String core) {
    new TestCollection(solr.url()).get("/admin/cores", "action", "RELOAD", "core", core);
  }

  private static Set<String> writtenSince(Map<String, JsonNode> versions, TestCollection core) {
    Set<String> written = new TreeSet<>();
    fields(core, "_version_")
        .forEach(
            (id, version) -> {
              if (!version.equals(versions.get(id))) {
                written.add(id);
              }
            });
    return written;
  }

  @Test
  void givesAnArchiveItsPhrasesAndChangesNothingElse() throws Exception {
    TestCollection core =
        solr.create("kinds", Archives.withEveryKind(new TestConfig().withoutPlugin()));
    core.add(Archives.everyKind());
    core.add(articles(20));
    Map<String, String> before = dump("kinds");

    Cli.run("setup", core.url(), "--title", "title", "--text", "text")
        .succeeded()
        .printed("reindex " + core.url() + " --copies all,author_sort,everything\n");
    Cli.run("reindex", core.url(), "--copies", "all,everything")
        .failedWith("of its own: author_sort\n", "--copies all,author_sort,everything\n");
    Cli.run("reindex", core.url(), "--copies", COPIES)
        .succeeded()
        .printed("23 rewritten", "0 failed");

    assertEquals(before, dump("kinds"));
    assertEquals(before.size(), count(core, "keyphrase_stamp:*"));
    assertTrue(core.phrases("kinds").toString().contains("coral reef"));
    assertTrue(core.phrases("c1").contains("coral reef"));
    assertTrue(core.phrases("r1").contains("interest rate"));

    Map<String, JsonNode> versions = fields(core, "_version_");
    Cli.run("reindex", core.url(), "--copies", COPIES).succeeded().printed("Nothing to do");
    Cli.run("reindex", core.url()).succeeded().printed("Nothing to do");
    Cli.run("reindex", core.url(), "--all").failedWith("--copies all,author_sort,everything\n");
    assertEquals(Set.of(), writtenSince(versions, core));
    assertCounts(reindex(core, "copies", COPIES, "all", "true"), 23, 0, 0, 0);
    assertEquals(before.keySet(), writtenSince(versions, core));
    assertEquals(before, dump("kinds"));
  }

  @Test
  void redoesWhatWasJudgedInAFarSmallerIndexCommittedOrNot() throws Exception {
    List<Map<String, Object>> articles = articles(40);
    refill(articles.subList(0, 10));
    shared.add(articles.subList(10, 30));
    shared.postJson("/update", articles.subList(30, 40));

    assertCounts(reindex(shared), 30, 0, 0, 0);
    assertEquals(30, count(shared, "keyphrase_stamp:/.*:40/"));
    assertCounts(reindex(shared), 0, 0, 0, 0);
  }

  @Test
  void newListsRewriteOnlyWhatTheyChangeAndNewSettingsEverything() throws Exception {
    TestCollection core =
        solr.create(
            "lists", new TestConfig().setting("blocked", "no.txt").file("no.txt", "zebra\n"));
    core.add(articles(10));
    core.add(List.of(doc("coral", CORAL), doc("bank", BANK)));
    reindex(core, "all", "true");
    Map<String, JsonNode> versions = fields(core, "_version_");

    Files.writeString(home.resolve("lists/conf/no.txt"), "coral reef\n");
    reload("lists");
    assertCounts(reindex(core), 1, 11, 0, 0);
    assertEquals(Set.of("coral"), writtenSince(versions, core));
    assertFalse(core.phrases("coral").contains("coral reef"));
    assertCounts(reindex(core), 0, 0, 0, 0);

    Path config = home.resolve("lists/conf/solrconfig.xml");
    Files.writeString(
        config,
        Files.readString(config)
            .replace("</updateProcessor>", "<int name='count'>1</int></updateProcessor>"));
    reload("lists");
    assertCounts(reindex(core), 12, 0, 0, 0);
    assertEquals(1, core.phrases("bank").size());
  }

  @Test
  void theOrderOfArrivalAndDeletedDocumentsLeaveNoTrace() throws Exception {
    List<Map<String, Object>> articles = articles(64);
    refill(articles);
    reindex(shared, "all", "true");
    Map<String, JsonNode> expected = fields(shared, OURS);

    Collections.shuffle(articles, new Random(1));
    List<Map<String, Object>> first = new ArrayList<>(articles.subList(0, 40));
    IntStream.range(0, 5)
        .forEach(i -> first.add(doc("gone" + i, articles.get(0).get("text").toString())));
    refill(first);
    shared.add(articles.subList(38, 64));
    shared.postJson("/update", Map.of("delete", Map.of("query", "id:gone*")), "commit", "true");
    assertNotEquals(expected, fields(shared, OURS));

    reindex(shared, "all", "true");
    assertEquals(expected, fields(shared, OURS));
  }

  @Test
  void yieldsToWhatHappensBetweenItsReadAndItsWrite() throws Exception {
    refill(
        List.of(
            doc("replaced", CORAL + " alpha"),
            doc("edited", CORAL + " bravo"),
            Map.of("id", "counted", "text", CORAL + " charlie", "views", 1),
            doc("deleted", CORAL + " delta"),
            doc("purged", CORAL + " echo"),
            Map.of(
                "id",
                "pruned",
                "text",
                CORAL + " foxtrot",
                "notes",
                List.of(doc("n1", BANK), doc("n2", BANK))),
            Map.of(
                "id",
                "liked",
                "text",
                CORAL + " golf",
                "notes",
                List.of(Map.of("id", "n3", "views", 1)))));
    updateAt("alpha", List.of(doc("replaced", BANK)));
    updateAt("bravo", List.of(edit("edited", "category", "set", "sea")));
    updateAt("charlie", List.of(edit("counted", "views", "inc", 1)));
    updateAt("delta", Map.of("delete", "deleted"));
    updateAt("echo", Map.of("delete", Map.of("query", "id:purged")));
    updateAt("foxtrot", Map.of("delete", Map.of("query", "id:n1")));
    updateAt("golf", List.of(Map.of("id", "n3", "_root_", "liked", "views", Map.of("inc", 1))));

    assertCounts(reindex(shared), 4, 1, 2, 0);

    assertTrue(TripwireFilterFactory.allTripped());
    assertEquals(
        Set.of("replaced", "edited", "counted", "pruned", "n2", "liked", "n3"),
        fields(shared, "id").keySet());
    assertTrue(shared.phrases("replaced").contains("interest rate"));
    assertEquals("sea", shared.document("edited").at("/category/0").asText());
    assertEquals(2, shared.document("counted").path("views").asInt());
    assertEquals(2, shared.document("n3").path("views").asInt());
    assertEquals(0, count(shared, "keyphrase_stamp:/.*:0/"));
  }

  /** With a commit, after which the update log no longer knows of the change. */
  private static void updateAt(String word, Object update) {
    TripwireFilterFactory.at(word, () -> shared.postJson("/update", update, "commit", "true"));
  }

  @Test
  void namesTheDocumentsThatFailAndGoesOn() throws Exception {
    refill(
        List.of(
            doc("before", CORAL),
            doc("broken", "hotel"),
            doc("long", "word ".repeat(1001)),
            doc("after", BANK)));
    TripwireFilterFactory.at(
        "hotel",
        () -> {
          throw new IllegalStateException("No vacancies");
        });

    Cli.run("reindex", shared.url(), "--all")
        .failedWith("broken: No phrases", "No vacancies", "long: No phrases", "maxTextLength")
        .printed("2 rewritten", "2 failed");

    assertEquals("hotel", shared.document("broken").at("/text/0").asText());
    assertFalse(shared.get(PATH).toString().contains("broken"));
    assertCounts(reindex(shared), 0, 0, 0, 0);
    assertCounts(reindex(shared, "all", "true", "q", "keyphrase_error:*"), 1, 0, 0, 1);
  }

  @Test
  void aQueryLimitsTheJob() throws Exception {
    refill(List.of(doc("coral", CORAL), doc("bank", BANK), doc("both", CORAL + " " + BANK)));
    Map<String, JsonNode> versions = fields(shared, "_version_");

    Cli.run("reindex", shared.url(), "--query", "-coral").succeeded().printed("1 rewritten");

    assertEquals(Set.of("bank"), writtenSince(versions, shared));
  }

  @Test
  void aDryRunForecastsAndWritesNothing() throws Exception {
    refill(List.of(doc("coral", CORAL), doc("bank", BANK)));
    Map<String, JsonNode> versions = fields(shared, "_version_");

    Cli.run("reindex", shared.url(), "--dry-run")
        .succeeded()
        .printed("2 documents are due", "coral reef", "MB");
    JsonNode throttled = reindex(shared, "dryRun", "true", "rate", "1");

    assertTrue(throttled.path("estimatedSeconds").asDouble() >= 2);
    assertTrue(throttled.path("estimatedBytes").asLong() > CORAL.length() + BANK.length());
    assertEquals(0, throttled.path("rewritten").asInt());
    shared.add(List.of());
    assertEquals(Set.of(), writtenSince(versions, shared));
  }

  @Test
  void aCancelledJobKeepsItsWorkAndTheNextFinishesIt() throws Exception {
    refill(articles(300));
    start(shared, "rate", "1");
    awaitProgress(shared);
    assertEquals(
        409, assertThrows(TestCollection.Refusal.class, () -> start(shared, "all", "true")).status);

    Cli.run("reindex", shared.url(), "--cancel").succeeded().printed("Cancelled");

    JsonNode cancelled = awaitEnd(shared);
    int done = cancelled.path("rewritten").asInt();
    assertEquals("cancelled", cancelled.path("state").asText());
    assertTrue(done <= cancelled.path("seconds").asDouble() + 1, cancelled.toString());
    assertEquals(done, count(shared, "keyphrase_stamp:/.*:300/"));
    assertCounts(reindex(shared), 300 - done, 0, 0, 0);
  }

  @Test
  void theCommandOutlastsAReloadAndRedoesNothingTwice() throws Exception {
    refill(articles(300));
    reindex(shared);
    Map<String, JsonNode> versions = fields(shared, "_version_");
    CompletableFuture<Cli> command =
        CompletableFuture.supplyAsync(
            () -> Cli.run("reindex", shared.url(), "--all", "--rate", "1"));
    Archives.await(() -> shared.get(PATH).path("state").asText().equals("running"));
    awaitProgress(shared);

    reload("shared");
    awaitProgress(shared);
    start(shared, "all", "true");

    assertTrue(command.get().succeeded().err().contains("Started again"));
    assertTrue(shared.get(PATH).path("total").asInt() < 300);
    assertEquals(300, writtenSince(versions, shared).size());
  }

  @ParameterizedTest
  @CsvSource({
    "dryrun, true, Unknown parameter 'dryrun'",
    "fq, id:1, Unknown parameter 'fq'",
    "rate, -1, a whole number from 0",
    "all, maybe, true or false",
    "q, (, Cannot parse",
    "q, nowhere:1, undefined field nowhere"
  })
  void refusesABadParameter(String name, String value, String message) {
    TestCollection.Refusal refusal =
        assertThrows(TestCollection.Refusal.class, () -> start(shared, name, value));

    assertEquals(400, refusal.status);
    assertTrue(refusal.getMessage().contains(message), refusal.getMessage());
  }

  @Test
  void startsOnlyByPostAndOnlyByTheCommandThatWasSent() {
    JsonNode job = shared.get(PATH).path("job");

    assertThrows(TestCollection.Refusal.class, () -> shared.get(PATH, "command", "start"));
    shared.form(PATH, "json", "{\"params\": {\"command\": \"start\"}}");

    assertEquals(job, shared.get(PATH).path("job"));
  }
}
