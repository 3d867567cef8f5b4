package keyphrases.solr;

import static keyphrases.rank.Rankings.SEQUELS;
import static keyphrases.rank.Rankings.STORY;
import static keyphrases.solr.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class NeighboursTest {
  private static final String PUBLIC =
      "<lst name=\"appends\"><str name=\"fq\">-state_s:embargoed</str></lst>";

  @EmbeddedSolr static TestSolr solr;
  private static TestCollection core;

  @BeforeAll
  static void createCore() throws Exception {
    core =
        solr.create(
            "articles",
            new TestConfig()
                .setting("algorithm", "collabrank")
                .addToConfig(
                    """
                    <requestHandler name="/public" class="solr.SearchHandler">%1$s</requestHandler>
                    <requestHandler name="/posted" class="keyphrases.solr.KeyphraseHandler">
                      %1$s
                    </requestHandler>
                    """
                        .formatted(PUBLIC)));
    core.add(
        List.of(
            Map.of("id", "a", "text", SEQUELS.get(0), "state_s", "embargoed"),
            Map.of("id", "b", "text", SEQUELS.get(1), "state_s", "embargoed")));
    core.add(Samples.doc("story", STORY));
  }

  private static JsonNode hit(String handler, String algorithm) {
    return core.get(
            handler, "q", "id:story", "keyphrases", "true", "keyphrases.algorithm", algorithm)
        .at("/keyphrases/story");
  }

  private static JsonNode posted(String handler, String algorithm) {
    return core.form(handler, "text", STORY, "keyphrases.algorithm", algorithm).get("keyphrases");
  }

  @Test
  void theProcessorReadsAllDocuments() {
    assertEquals("ferry", core.phrases("story").get(0));
  }

  @Test
  void aSearchReadsWhatItsHandlerShows() {
    assertNotEquals(hit("/select", "singlerank"), hit("/select", "expandrank"));
    assertEquals(hit("/select", "singlerank"), hit("/public", "expandrank"));
  }

  @Test
  void postedTextIsBoundByItsOwnHandlerOrElseBySelect() {
    JsonNode alone = posted("/keyphrases", "singlerank");
    assertNotEquals(alone, posted("/keyphrases", "expandrank"));
    assertEquals(alone, posted("/posted", "expandrank"));

    Map<String, ?> filtered =
        Map.of(
            "name", "/select", "class", "solr.SearchHandler", "appends", Map.of("fq", "id:story"));
    core.postJson("/config", Map.of("update-requesthandler", filtered));
    try {
      assertEquals(alone, posted("/keyphrases", "expandrank"));
    } finally {
      core.postJson("/config", Map.of("delete-requesthandler", "/select"));
    }
  }

  @Test
  void aCoreThatCannotFindNeighboursSaysSo() throws Exception {
    TestCollection blind = solr.create("blind", new TestConfig().setting("statistics", "none"));
    assertRefused(
        400,
        () -> blind.form("/keyphrases", "text", STORY, "keyphrases.algorithm", "expandrank"),
        "expandrank",
        "statistics field");
  }
}
