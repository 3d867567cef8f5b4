package keyphrases.solr.reindex;

import static keyphrases.solr.reindex.Archives.CORAL;
import static keyphrases.solr.reindex.Archives.PATH;
import static keyphrases.solr.reindex.Archives.assertCounts;
import static keyphrases.solr.reindex.Archives.count;
import static keyphrases.solr.reindex.Archives.doc;
import static keyphrases.solr.reindex.Archives.fields;
import static keyphrases.solr.reindex.Archives.reindex;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyphrases.cli.Cli;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way in which a rewrite could lose data. */
class RefusalTest {
  private static final String RISKY =
      """
      <fieldType name="rank" class="solr.RankField"/>
      <fieldType name="tokens" class="solr.PreAnalyzedField"/>
      <fieldType name="collated" class="solr.CollationField" language="de"/>
      <fieldType name="vector" class="solr.DenseVectorField" vectorDimension="2"/>
      <field name="_rank_" type="rank"/>
      <field name="pagerank" type="rank"/>
      <field name="tokens" type="tokens"/>
      <field name="body" type="text_general" stored="false"/>
      <dynamicField name="*_unstored" type="string" stored="false" docValues="false"/>
      <field name="number" type="plong" stored="false" docValues="false"/>
      <field name="hidden" type="string" indexed="false" stored="false" useDocValuesAsStored="false"/>
      <field name="sortKey" type="collated" stored="false" docValues="true" useDocValuesAsStored="true"/>
      <field name="vector" type="vector" stored="false"/>
      <field name="ignored" type="string" indexed="false" stored="false" docValues="false"/>
      <field name="search" type="text_general" stored="false"/>
      <field name="lead" type="text_general"/>
      <field name="leads" type="text_general" multiValued="true"/>
      <copyField source="ignored" dest="search"/>
      <copyField source="lead" dest="leads"/>
      """;

  @TempDir private static Path home;
  private static TestSolr solr;
  private static TestCollection risky;

  @BeforeAll
  static void start() throws Exception {
    solr = TestSolr.standalone(home);
    risky = solr.create("risky", new TestConfig().addToSchema(RISKY));
  }

  @AfterAll
  static void stop() throws Exception {
    solr.close();
  }

  private static void assertRefused(TestCollection core, String... words) {
    core.add(List.of());
    Map<String, JsonNode> versions = fields(core, "_version_");

    Cli.run("reindex", core.url(), "--all", "--copies", "search,leads")
        .failedWith(words)
        .failedWith("Posting the archive again");

    core.add(List.of());
    assertEquals(versions, fields(core, "_version_"));
  }

  private static void editSchema(String core, String from, String to) throws Exception {
    Path schema = home.resolve(core).resolve("conf/managed-schema.xml");
    Files.writeString(schema, Files.readString(schema).replace(from, to));
    new TestCollection(solr.url()).get("/admin/cores", "action", "RELOAD", "core", core);
  }

  static Stream<Arguments> losses() {
    return Stream.of(
        Arguments.of("body", "words", "body is not stored"),
        Arguments.of("a_unstored", "word", "a_unstored is not stored"),
        Arguments.of("number", 1, "number is not stored"),
        Arguments.of("vector", List.of(1, 2), "vector is not stored"),
        Arguments.of("hidden", "word", "hidden is not stored, and its docValues"),
        Arguments.of("sortKey", "word", "sortKey is not stored, and its docValues"),
        Arguments.of("pagerank", 1.5, "pagerank is a rank field"),
        Arguments.of(
            "tokens",
            "{\"v\":\"1\",\"str\":\"a\",\"tokens\":[{\"t\":\"b\"}]}",
            "tokens is pre-analyzed"),
        Arguments.of("ignored", "word", "search holds copies of what is not stored: ignored"),
        Arguments.of("leads", "its own", "leads holds values that are no copies"),
        Arguments.of("_childDocuments_", List.of(doc("child", CORAL)), "anonymous children"),
        Arguments.of(
            "notes", List.of(Map.of("id", "child", "body", "words")), "body is not stored"));
  }

  @ParameterizedTest
  @MethodSource("losses")
  void refusesWhileALiveDocumentHasSomethingToLose(String field, Object value, String message)
      throws Exception {
    risky.postJson("/update", Map.of("delete", Map.of("query", "*:*")));
    List<Map<String, Object>> documents = new ArrayList<>(Archives.articles(20));
    documents.add(Map.of("id", "odd", "text", CORAL, field, value));
    risky.add(documents);
    assertRefused(risky, message);

    risky.postJson("/update", Map.of("delete", "odd"));
    assertCounts(reindex(risky, "all", "true"), 20, 0, 0, 0);
  }

  @Test
  void leavesAloneWhatTheCheckHadNotSampled() throws Exception {
    risky.postJson("/update", Map.of("delete", Map.of("query", "*:*")));
    List<Map<String, Object>> documents = new ArrayList<>();
    IntStream.range(0, 4100).forEach(i -> documents.add(Map.of("id", "b" + i, "lead", "copied")));
    // The sample takes the first id and every second one after it.
    documents.add(Map.of("id", "a0", "lead", "copied"));
    documents.add(Map.of("id", "a1", "lead", "copied", "leads", "its own"));
    risky.add(documents);

    JsonNode details = reindex(risky, "all", "true", "copies", "leads", "q", "id:a*");

    assertCounts(details, 1, 0, 0, 1);
    assertTrue(details.at("/failures/a1").asText().contains("leads holds values"));
    assertEquals(1, count(risky, "leads:own"));
  }

  @Test
  void leavesAloneTheChildrenOfADeletedParent() throws Exception {
    risky.postJson("/update", Map.of("delete", Map.of("query", "*:*")));
    risky.add(
        List.of(
            Map.of("id", "parent", "notes", List.of(doc("child", CORAL))), doc("other", CORAL)));
    risky.postJson("/update", Map.of("delete", Map.of("query", "id:parent")));

    assertCounts(reindex(risky, "all", "true"), 1, 0, 0, 1);
    assertEquals(1, count(risky, "id:child"));
  }

  @Test
  void trustsTheIndexAndNotASchemaThatHasChanged() throws Exception {
    String before =
        "<field name='body' type='text_general' stored='false'/>"
            + "<field name='state' type='string' stored='false' docValues='false' default='new'/>"
            + "<field name='dropped' type='text_general' indexed='false'/>";
    String after =
        "<field name='body' type='text_general'/>"
            + "<field name='state' type='string' docValues='false' default='new'/>";
    TestCollection core = solr.create("changed", new TestConfig().addToSchema(before));
    core.add(
        List.of(
            Map.of("id", "1", "body", "words"),
            Map.of("id", "2", "dropped", "words"),
            Map.of("id", "3", "state", "old")));

    editSchema("changed", before, after);

    assertRefused(
        core,
        "body was not stored when",
        "state was not stored when",
        "dropped is in the index, but not in the schema");
  }

  @Test
  void refusesDocumentsThatAreOlderThanTheRootField() throws Exception {
    String root = "<field name=\"_root_\" type=\"string\" stored=\"false\" docValues=\"false\"/>";
    TestCollection core =
        solr.create("rootless", new TestConfig().replaceInSchema(root, "<!--root-->"));
    core.add(doc("1", CORAL));
    assertCounts(reindex(core), 1, 0, 0, 0);
    core.postJson("/update", List.of(doc("1", CORAL)), "overwrite", "false");
    assertRefused(core, "id is shared", "one id indexed twice");

    editSchema("rootless", "<!--root-->", root);

    assertRefused(core, "_root_ is not indexed for every document");
  }

  @Test
  void refusesToReplaceKeyphrasesOfSomeoneElse() throws Exception {
    TestConfig config = new TestConfig().replaceInConfig("<!-- The plugin.*</config>", "</config>");
    TestCollection core = solr.create("editors", config);
    core.add(Map.of("id", "1", "text", CORAL, "keyphrases", "chosen with care"));
    core.post(
        "/config", "application/json", Files.readString(Path.of("solr-config", "config.json")));

    assertRefused(core, "keyphrases holds values that the plugin did not write");
  }

  @Test
  void addsEntitiesButReplacesNoneOfSomeoneElse() throws Exception {
    TestConfig config = new TestConfig().replaceInConfig("<!-- The plugin.*</config>", "</config>");
    TestCollection core = solr.create("people", config);
    core.add(Map.of("id", "1", "text", CORAL, "entities_person", "Chosen Withcare"));
    core.add(Map.of("id", "2", "text", "Chancellor Angela Merkel visited Paris on Monday."));
    String plugins = Files.readString(Path.of("solr-config", "config.json"));
    core.post(
        "/config",
        "application/json",
        plugins.replace("\"title\": ", "\"entities\": true, \"title\": "));
    assertRefused(core, "entities_person holds values that the plugin did not write");

    core.add(Map.of("id", "1", "text", CORAL));
    Cli.run("reindex", core.url()).succeeded();
    assertEquals(1, count(core, "entities_person:\"Angela Merkel\""));
  }

  @Test
  void refusesWithoutAnUpdateLog() throws Exception {
    TestCollection core =
        solr.create("bare", new TestConfig().replaceInConfig("<updateLog>.*</updateLog>", ""));

    assertTrue(core.get(PATH, "command", "check").path("objections").has("<updateLog>"));
  }

  @Test
  void postingAgainGivesPhrasesWhereTheTextIsNotStored() throws Exception {
    TestCollection core =
        solr.create(
            "unstored",
            new TestConfig()
                .withoutPlugin()
                .replaceInSchema("<field name=\"text\"", "<field stored=\"false\" name=\"text\""));
    List<Map<String, Object>> source = Archives.articles(20);
    core.add(source);
    Map<String, String> before = IndexDump.of(solr.nodes().get(0), "unstored");
    Cli.run("setup", core.url(), "--text", "text")
        .succeeded()
        .printed("text is what phrases are made from");
    Cli again = Cli.run("setup", core.url()).succeeded().printed("refused, because of text.");
    assertEquals(2, again.out().lines().count(), again.out());
    assertRefused(core, "text is what phrases are made from");

    core.add(source);

    assertEquals(20, count(core, "keyphrases:*"));
    assertEquals(before, IndexDump.of(solr.nodes().get(0), "unstored"));
  }
}
