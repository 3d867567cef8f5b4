package keyphrases.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keyphrases.solr.Samples.BANK;
import static keyphrases.solr.Samples.CORAL;
import static keyphrases.solr.Samples.WIND;
import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.assertRefused;
import static keyphrases.solr.Samples.doc;
import static keyphrases.solr.Samples.keys;
import static keyphrases.solr.Samples.set;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.TimeSource;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.TimeOut;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A batch or a stream of updates fares as it does without the plugin. */
class BatchTest {
  private static final int SIZE = 200;
  private static final List<String> TEXTS = List.of(WIND, CORAL, BANK);
  private static final List<String> PHRASES =
      List.of("wind turbine", "coral reef", "interest rate");

  private static TestCollection core;

  @BeforeAll
  static void createCore(@EmbeddedSolr TestSolr solr) throws Exception {
    core = solr.create("batches", config());
  }

  private static TestConfig config() {
    return ProbeFilterFactory.addTo(new TestConfig())
        .setting("statistics", "none")
        .addToConfig(
            """
            <updateProcessor name="tolerant" class="solr.TolerantUpdateProcessorFactory"/>
            <updateProcessor name="kelp" class="solr.RegexReplaceProcessorFactory">
              <str name="fieldName">text</str>
              <str name="pattern">coral reef</str><str name="replacement">kelp forest</str>
            </updateProcessor>
            <updateRequestProcessorChain name="relay">
              <processor class="keyphrases.solr.BatchTest$Relay"/>
            </updateRequestProcessorChain>
            <updateRequestProcessorChain name="bare">
              <processor class="solr.RunUpdateProcessorFactory"/>
            </updateRequestProcessorChain>
            """);
  }

  @BeforeEach
  void empty() {
    core.deleteAll();
    ProbeFilterFactory.seen.set(0);
  }

  private static String text(int i) {
    return TEXTS.get(i % 3) + " A tally.";
  }

  private static List<Map<String, Object>> batch() {
    return new ArrayList<>(IntStream.range(0, SIZE).mapToObj(i -> doc("" + i, text(i))).toList());
  }

  private static Map<String, Object> refused(int i) {
    return Map.of("id", "" + i, "text", text(i), "date", "the day before");
  }

  private static List<JsonNode> indexed(TestCollection core) {
    core.commit();
    List<JsonNode> documents = new ArrayList<>();
    core.get("/select", "q", "*:*", "rows", "1000", "sort", "id asc")
        .at("/response/docs")
        .forEach(document -> documents.add(((ObjectNode) document).without("_version_")));
    return documents;
  }

  private static void assertEachHasItsOwnPhrase(int count) {
    List<JsonNode> documents = indexed(core);
    assertEquals(count, documents.size());
    for (JsonNode document : documents) {
      int id = document.path("id").asInt();
      assertTrue(id < count);
      assertHas(PHRASES.get(id % 3), TestCollection.strings(document.path("keyphrases")));
    }
  }

  @ParameterizedTest
  @CsvSource({"processor, tolerant", "update.chain, bare"})
  void eachDocumentIsExtractedOnce(String parameter, String value) {
    core.postJson("/update", batch(), parameter, value);
    assertEquals(SIZE, ProbeFilterFactory.seen.get());
    assertEachHasItsOwnPhrase(SIZE);
  }

  @Test
  void anOpenStreamHoldsNothingBackAndUndoesNoLaterWrite() throws Exception {
    String json = new ObjectMapper().valueToTree(batch()).toString();
    URL url = URI.create(core.url() + "/update?commitWithin=100").toURL();
    HttpURLConnection stream = (HttpURLConnection) url.openConnection();
    stream.setRequestProperty("Content-Type", "application/json");
    stream.setDoOutput(true);
    stream.setChunkedStreamingMode(0);
    try (Writer body = new OutputStreamWriter(stream.getOutputStream(), UTF_8)) {
      body.append(json, 0, json.length() - 1).flush();
      new TimeOut(60, TimeUnit.SECONDS, TimeSource.NANO_TIME)
          .waitFor(
              "The stream's documents did not all become visible",
              () -> core.get("/select", "q", "*:*").at("/response/numFound").asInt() == SIZE);
      core.postJson("/update", Map.of("delete", "199"));
      core.add(List.of(doc("198", CORAL), set("197", "text", WIND)));
      body.append(']');
    }
    assertEquals(200, stream.getResponseCode());
    assertEquals(SIZE - 1, indexed(core).size());
    assertTrue(core.document("199").isMissingNode());
    assertHas("coral reef", core.phrases("198"));
    assertHas("wind turbine", core.phrases("197"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, SIZE - 2})
  void aRefusedDocumentEndsTheBatchWhereItStands(int place) {
    List<Map<String, Object>> batch = batch();
    batch.set(place, refused(place));
    assertRefused(400, () -> core.postJson("/update", batch), "doc=" + place + "]");
    assertEachHasItsOwnPhrase(place);
  }

  @Test
  void aBodyThatBreaksOffKeepsTheDocumentsBeforeTheBreak() {
    String json = new ObjectMapper().valueToTree(batch()).toString();
    String broken = json.substring(0, json.length() - 1) + ",{\"id\":";
    assertRefused(400, () -> core.post("/update", "application/json", broken));
    assertEachHasItsOwnPhrase(SIZE);
  }

  @Test
  void failuresAreLaidAtTheRightDocument() {
    List<Map<String, Object>> batch = batch();
    batch.set(100, refused(100));
    batch.set(150, doc("150", "A " + ProbeFilterFactory.FATAL));
    JsonNode response = core.postJson("/update", batch, "processor", "tolerant");
    assertEquals(List.of("100"), response.at("/responseHeader/errors").findValuesAsText("id"));
    assertEquals(List.of("150"), keys(response.path("keyphraseErrors")));
    assertEquals(SIZE - 1, indexed(core).size());
  }

  @Test
  void aTextThatAProcessorChangesIsExtractedAsChanged() {
    List<Map<String, Object>> batch = batch();
    batch.replaceAll(document -> doc((String) document.get("id"), WIND));
    batch.set(150, doc("150", CORAL));
    core.postJson("/update", batch, "processor", "kelp", "commit", "true");
    assertHas("kelp forest", core.phrases("150"));
  }

  /** Hands documents to another chain, which it never finishes. */
  public static final class Relay extends UpdateRequestProcessorFactory {
    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      UpdateRequestProcessor other =
          req.getCore().getUpdateProcessingChain("bare").createProcessor(req, rsp);
      return new UpdateRequestProcessor(other) {
        @Override
        public void finish() {}
      };
    }
  }

  @Test
  void aChainThatAProcessorCallsHoldsNothingBack() {
    core.postJson("/update", batch(), "update.chain", "relay");
    assertEachHasItsOwnPhrase(SIZE);
  }

  @Test
  void deletesAndAtomicUpdatesKeepTheirPlace() {
    ObjectMapper json = new ObjectMapper();
    List<Map<String, Object>> batch = batch();
    batch.add(set("198", "text", BANK));
    String adds =
        batch.stream()
            .map(document -> "\"add\":{\"doc\":" + json.valueToTree(document) + "}")
            .collect(Collectors.joining(","));
    core.post(
        "/update",
        "application/json",
        "{" + adds + ",\"delete\":{\"id\":\"199\"}}",
        "commit",
        "true");
    assertTrue(core.document("199").isMissingNode());
    assertHas("interest rate", core.phrases("198"));
  }

  @Test
  void loadersThatUseOneCommandAgainLoseNothing() throws Exception {
    core.post(
        "/update",
        "text/csv",
        IntStream.range(0, SIZE)
            .mapToObj(i -> i + ",\"" + text(i) + "\"\n")
            .collect(Collectors.joining("", "id,text\n", "")));
    assertEachHasItsOwnPhrase(SIZE);

    empty();
    try (SolrClient solrj = new Http2SolrClient.Builder(core.url()).useHttp1_1(true).build()) {
      solrj.add(
          IntStream.range(0, SIZE)
              .mapToObj(i -> new SolrInputDocument("id", "" + i, "text", text(i)))
              .toList());
    }
    assertEachHasItsOwnPhrase(SIZE);
  }
}
