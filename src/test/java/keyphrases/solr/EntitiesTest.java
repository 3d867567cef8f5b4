package keyphrases.solr;

import static keyphrases.solr.TestCollection.strings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keyphrases.cli.Cli;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Named entities in a collection of two shards. */
class EntitiesTest {
  private static final String TEXT =
      "Angela Merkel spoke in Paris about wind farms. Merkel said that wind farms need a Turbomat.";
  private static final int ARTICLES = 6;

  @EmbeddedSolr(clusterNodes = 1)
  static TestSolr solr;

  private static TestCollection news;

  @BeforeAll
  static void createCollection() throws Exception {
    TestConfig config =
        new TestConfig()
            .setting("entityLists", "product:products.txt")
            .setting("maxTextLength", 1000)
            .file("products.txt", "Turbomat")
            .addToConfig(
                """
                <requestHandler name="/titles" class="solr.SearchHandler">
                  <lst name="invariants"><str name="fl">id,title</str></lst>
                </requestHandler>
                """);
    news = solr.createSharded("news", config, 2);
    news.add(
        IntStream.range(0, ARTICLES)
            .mapToObj(
                i ->
                    Map.of(
                        "id", "a" + i, "title", "Talks in France", "text", TEXT, "category", "a"))
            .toList());
  }

  private static JsonNode search(String handler, String option, String value) {
    return news.get(handler, "q", "category:a", "keyphrases", "true", option, value);
  }

  private static List<String> persons(TestCollection collection, String id) {
    return strings(collection.document(id).path("entities_person"));
  }

  @Test
  void eachTypeHasAFacetField() {
    JsonNode facets =
        news.get(
                "/select",
                "q",
                "category:a",
                "facet",
                "true",
                "facet.mincount",
                "1",
                "facet.field",
                "entities_person",
                "facet.field",
                "entities_location",
                "facet.field",
                "entities_product")
            .at("/facet_counts/facet_fields");

    assertEquals(List.of("Angela Merkel", "6"), strings(facets.get("entities_person")));
    assertEquals(List.of("France", "6", "Paris", "6"), strings(facets.get("entities_location")));
    assertEquals(List.of("Turbomat", "6"), strings(facets.get("entities_product")));
  }

  @Test
  void theFieldsFollowTheText() {
    news.add(Map.of("id", "b", "text", TEXT, "entities_person", "Nobody"));
    assertEquals(List.of("Angela Merkel"), persons(news, "b"));
    news.add(Map.of("id", "b", "entities_person", Map.of("add", "Nobody")));
    news.add(Map.of("id", "b", "other_s", Map.of("set", "value")));
    assertEquals(List.of("Angela Merkel"), persons(news, "b"));

    news.add(Map.of("id", "b", "text", Map.of("set", "Barack Obama said nothing.")));
    assertEquals(List.of("Barack Obama"), persons(news, "b"));
    assertFalse(news.document("b").has("entities_location"));

    news.add(Map.of("id", "b", "text", Map.of("set", TEXT.repeat(20))));
    assertTrue(news.document("b").has("keyphrase_error"));
    assertEquals(List.of(), persons(news, "b"));
  }

  @Test
  void aPostedTextGetsItsMentions() {
    assertEquals(
        "{'text':'Merkel','type':'person','name':'Angela Merkel','field':'text','value':0,"
            + "'start':47,'end':53}",
        news.form("/keyphrases", "text", TEXT).at("/entities/2").toString().replace('"', '\''));
    assertFalse(
        news.form("/keyphrases", "text", TEXT, "keyphrases.entities", "false").has("entities"));
  }

  @Test
  void hitsGetTheirMentionsFromAllShardsOnRequest() {
    JsonNode plain = search("/select", "rows", "10");
    assertFalse(plain.has("entities"));
    for (String option : List.of("keyphrases.entities", "keyphrases.offsets")) {
      JsonNode response = search("/select", option, "true");
      assertEquals(ARTICLES, response.get("entities").size());
      assertEquals(
          List.of("France", "Angela Merkel", "Paris", "Merkel", "Turbomat"),
          response.at("/entities/a3").findValuesAsText("text"));
    }
    assertEquals(
        plain.get("keyphrases"),
        search("/select", "keyphrases.entities", "true").get("keyphrases"));
  }

  @Test
  void aHandlerShowsNoMentionFromTextThatItHides() {
    JsonNode response = search("/titles", "keyphrases.entities", "true");
    assertEquals(List.of("France"), response.at("/entities/a0").findValuesAsText("name"));
  }

  @Test
  void aSummaryLeavesThemOutOnRequest() {
    for (boolean with : new boolean[] {true, false}) {
      List<String> phrases =
          news.get(
                  "/select",
                  "q",
                  "category:a",
                  "keyphrases.summary",
                  "true",
                  "keyphrases.summary.entities",
                  "" + with)
              .get("keyphraseSummary")
              .findValuesAsText("phrase");
      assertEquals(with, phrases.contains("Angela Merkel"), phrases::toString);
      assertTrue(phrases.contains("wind farm"), phrases::toString);
    }
  }

  @Test
  void setupSwitchesThemOnButTakesOverNoFieldOfTheUsers() throws Exception {
    String own = "<field name=\"entities_person\" type=\"string\" multiValued=\"true\"/>";
    TestCollection core =
        solr.createSharded("own", new TestConfig().withoutPlugin().addToSchema(own), 1);
    Cli.run("setup", core.url(), "--text", "text").succeeded();
    core.add(Map.of("id", "1", "text", TEXT, "entities_person", "An editor's choice"));

    assertEquals(List.of("An editor's choice"), persons(core, "1"));
    TestCollection.Refusal off =
        assertThrows(
            TestCollection.Refusal.class,
            () -> core.form("/keyphrases", "text", TEXT, "keyphrases.entities", "true"));
    assertTrue(off.getMessage().contains("setup --entities"), off.getMessage());
    Cli.run("setup", core.url(), "--entities").failedWith("'entities_person' holds values");

    core.deleteAll();
    Cli.run("setup", "--entities", core.url()).succeeded();
    core.add(Map.of("id", "2", "text", TEXT));
    assertEquals(List.of("Angela Merkel"), persons(core, "2"));
    assertEquals(List.of("Paris"), strings(core.document("2").path("entities_location")));
  }
}
