package keyphrases.solr;

import static keyphrases.solr.Samples.BANK;
import static keyphrases.solr.Samples.CORAL;
import static keyphrases.solr.Samples.WIND;
import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.doc;
import static keyphrases.solr.Samples.keys;
import static keyphrases.solr.Samples.phrasesIn;
import static keyphrases.solr.Samples.set;
import static keyphrases.solr.TestCollection.strings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.common.cloud.Replica;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Also guards the order of Solr's calls that {@link KeyphraseProcessor} relies on. */
class ClusterTest {
  private static final String COUNTED = " A tally.";

  @EmbeddedSolr(clusterNodes = 2)
  static TestSolr solr;

  private static TestCollection collection;

  @BeforeAll
  static void createCollection() throws Exception {
    collection = solr.create("articles", config());
    collection.add(
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    Map.of(
                        "id",
                        "hit" + i,
                        "title",
                        "Solar panel",
                        "text",
                        i % 2 == 0 ? WIND : CORAL,
                        "group_s",
                        "g" + i % 3))
            .toList());
  }

  private static TestConfig config() {
    return ProbeFilterFactory.addTo(new TestConfig())
        .setting("maxTextLength", 1000)
        .addToConfig(
            """
            <requestHandler name="/titles" class="solr.SearchHandler">
              <lst name="invariants"><str name="fl">id,title,score</str></lst>
            </requestHandler>
            """);
  }

  private static List<Replica> replicas(String name) {
    return solr.cluster().getZkStateReader().getCollection(name).getReplicas();
  }

  private static TestCollection follower() {
    return TestCollection.of(
        replicas("articles").stream()
            .filter(replica -> !replica.isLeader())
            .findFirst()
            .orElseThrow());
  }

  /** The document, which two replicas must hold alike, committed or not. */
  private static JsonNode agreed(String name, String id) {
    List<JsonNode> copies = new ArrayList<>();
    for (Replica replica : replicas(name)) {
      if (replica.getType() != Replica.Type.PULL) {
        copies.add(TestCollection.of(replica).get("/get", "id", id, "distrib", "false").get("doc"));
      }
    }
    copies.removeIf(JsonNode::isNull);
    assertEquals(2, copies.size());
    assertEquals(copies.get(0), copies.get(1));
    return copies.get(0);
  }

  @Test
  void aBatchForTwoShardsIsExtractedOnce() {
    Replica leader =
        replicas("articles").stream().filter(Replica::isLeader).findFirst().orElseThrow();
    List<String> ids = IntStream.range(0, 150).mapToObj(i -> "batch" + i).toList();
    int before = ProbeFilterFactory.seen.get();

    TestCollection.of(leader)
        .postJson("/update", ids.stream().map(id -> doc(id, BANK + COUNTED)).toList());

    assertEquals(before + ids.size(), ProbeFilterFactory.seen.get());
    ids.forEach(
        id -> assertHas("interest rate", strings(agreed("articles", id).path("keyphrases"))));
    collection.postJson("/update", Map.of("delete", ids), "commit", "true");
  }

  @Test
  void extractsOncePerUpdateAndReplicasAgree() {
    List<String> ids = IntStream.range(0, 10).mapToObj(i -> "once" + i).toList();
    int before = ProbeFilterFactory.seen.get();

    follower().postJson("/update", ids.stream().map(id -> doc(id, CORAL + COUNTED)).toList());
    assertEquals(before + 10, ProbeFilterFactory.seen.get());
    ids.forEach(id -> assertHas("coral reef", strings(agreed("articles", id).path("keyphrases"))));

    follower().add(ids.stream().map(id -> set(id, "title", "Solar panel")).toList());
    follower().add(ids.stream().map(id -> set(id, "category", "sea")).toList());
    assertEquals(before + 20, ProbeFilterFactory.seen.get());
    for (String id : ids) {
      List<String> phrases = strings(agreed("articles", id).path("keyphrases"));
      assertHas("coral reef", phrases);
      assertHas("solar panel", phrases);
    }
  }

  @Test
  void racingUpdatesLeaveThePhrasesOfTheFinalText() {
    List<String> ids = IntStream.range(0, 10).mapToObj(i -> "race" + i).toList();
    collection.add(ids.stream().map(id -> doc(id, CORAL)).toList());

    for (String id : ids) {
      CompletableFuture<?> other =
          CompletableFuture.runAsync(
              () -> follower().postJson("/update", List.of(set(id, "text", BANK))));
      collection.postJson("/update", List.of(set(id, "title", "Solar panel")));
      other.join();
      List<String> phrases = strings(agreed("articles", id).path("keyphrases"));
      assertHas("interest rate", phrases);
      assertHas("solar panel", phrases);
    }
  }

  @Test
  void namesTooLongATextThatAnotherNodeIndexes() {
    String text = "word ".repeat(300);
    JsonNode response =
        follower().add(List.of(doc("long", text), set("grown", "text", text), doc("short", BANK)));

    assertEquals(List.of("long", "grown"), keys(response.path("keyphraseErrors")));
    assertEquals(
        response.at("/keyphraseErrors/long"), agreed("articles", "long").get("keyphrase_error"));
  }

  @Test
  void worksThroughAPullReplica() throws Exception {
    solr.create(config(), CollectionAdminRequest.createCollection("logs", "logs", 1, 0, 2, 1));
    TestCollection pull =
        TestCollection.of(
            replicas("logs").stream()
                .filter(replica -> replica.getType() == Replica.Type.PULL)
                .findFirst()
                .orElseThrow());
    int before = ProbeFilterFactory.seen.get();

    pull.postJson("/update", List.of(doc("1", CORAL + COUNTED)));
    pull.postJson("/update", List.of(set("1", "title", "Solar panel")));

    assertEquals(before + 2, ProbeFilterFactory.seen.get());
    assertHas("coral reef", strings(agreed("logs", "1").path("keyphrases")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"false", "true"})
  void givesThePhrasesOfAPageAcrossShards(String singlePass) {
    JsonNode response =
        collection.get(
            "/select",
            "q",
            "id:hit*",
            "sort",
            "id desc",
            "start",
            "2",
            "rows",
            "7",
            "keyphrases",
            "true",
            "keyphrases.offsets",
            "true",
            "distrib.singlePass",
            singlePass);

    assertEquals(TestCollection.ids(response), keys(response.path("keyphrases")));
    for (JsonNode hit : response.at("/response/docs")) {
      JsonNode entries = response.path("keyphrases").path(hit.path("id").asText());
      assertEquals(strings(hit.path("keyphrases")), phrasesIn(entries));
      assertFalse(entries.at("/0/offsets").isEmpty());
    }
  }

  @Test
  void coversGroupedHitsAndNoHits() {
    JsonNode grouped =
        collection.get(
            "/select",
            "q",
            "id:hit*",
            "group",
            "true",
            "group.field",
            "group_s",
            "keyphrases",
            "true");
    assertEquals(3, grouped.path("keyphrases").size());
    assertEquals(
        "{}",
        collection
            .get("/select", "q", "id:none", "keyphrases", "true")
            .path("keyphrases")
            .toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"/titles", "/select"})
  void aFixedFieldListBindsTheShards(String shardHandler) {
    JsonNode response =
        collection.get("/titles", "q", "id:hit*", "keyphrases", "true", "shards.qt", shardHandler);

    assertHas("solar panel", phrasesIn(response.path("keyphrases")));
    assertFalse(response.toString().contains("turbine"), response.toString());
  }
}
