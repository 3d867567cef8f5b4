package keyphrases.solr;

import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.assertLacks;
import static keyphrases.solr.Samples.phrasesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Summaries of searches that group, collapse or stem, in one core and on three shards. */
class SummaryQueriesTest {
  private static final String SCHEMA =
      """
      <fieldType name="stemmed" class="solr.TextField">
        <analyzer>
          <tokenizer name="standard"/><filter name="lowercase"/>
          <filter name="stop" words="stop.txt"/><filter name="porterStem"/>
        </analyzer>
      </fieldType>
      <fieldType name="both" class="solr.TextField">
        <analyzer>
          <tokenizer name="standard"/><filter name="lowercase"/>
          <filter name="keywordRepeat"/><filter name="porterStem"/>
        </analyzer>
      </fieldType>
      <field name="stems" type="stemmed"/><copyField source="text" dest="stems"/>
      <field name="forms" type="both"/><copyField source="text" dest="forms"/>
      """;

  /** The versions of each story, oldest first. */
  private static final List<String> VERSIONS =
      List.of(
          "The ferry is in a storm.",
          "The ferry is in the harbour. The ferry is a ferry.",
          "The ferry is at the Bank of England.");

  private static final int STORIES = 6;

  private static List<TestCollection> collections;

  @BeforeAll
  static void createCollections(
      @EmbeddedSolr TestSolr single, @EmbeddedSolr(clusterNodes = 1) TestSolr cluster)
      throws Exception {
    TestConfig config =
        new TestConfig()
            .setting("algorithm", "tfidf")
            .setting("statistics", "none")
            .setting("pinField", "pins_ss")
            .file("stop.txt", "of")
            .addToSchema(SCHEMA);
    collections =
        List.of(single.create("stories", config), cluster.createSharded("stories", config, 3));
    List<Map<String, Object>> articles = new ArrayList<>();
    for (int story = 0; story < STORIES; story++) {
      for (int version = 0; version < VERSIONS.size(); version++) {
        articles.add(
            Map.of(
                "id",
                story + "!" + version,
                "story_s",
                "story" + story,
                "version_l",
                version,
                "text",
                VERSIONS.get(version),
                "pins_ss",
                version == 2 ? List.of("Bank of England") : List.of()));
      }
    }
    collections.forEach(collection -> collection.add(articles));
  }

  private static JsonNode summary(TestCollection solr, String request) {
    String[] params = (request + "&keyphrases.summary=true").split("&", -1);
    List<String> pairs = new ArrayList<>();
    for (String param : params) {
      pairs.addAll(List.of(param.split("=", 2)));
    }
    return solr.get("/select", pairs.toArray(String[]::new)).get("keyphraseSummary");
  }

  @ParameterizedTest
  @CsvSource({
    "group=true&group.field=story_s&group.truncate=true, harbour",
    "group=true&group.field=story_s&group.truncate=true&rows=0&sort=version_l asc, storm",
    "group=true&group.field=story_s&group.truncate=true&sort=version_l desc, Bank of England",
    "group=true&group.field=story_s&group.truncate=true&group.sort=version_l asc, storm",
    "group=true&group.field=story_s&group.truncate=true&group.main=true&start=2, harbour",
    "fq={!collapse field=story_s}, harbour",
    "fq={!collapse field=story_s}&sort=id asc&rows=0, harbour",
    "fq={!collapse field=story_s min=version_l}&expand=true, storm"
  })
  void countsOnlyTheHeadOfEachGroup(String grouping, String phraseOfHead) {
    for (TestCollection solr : collections) {
      String request = "q=text:ferry&keyphrases.summary.articles=100&" + grouping;
      JsonNode summary = summary(solr, request);
      Map<String, Integer> counts = new TreeMap<>();
      for (JsonNode entry : summary) {
        counts.put(entry.path("phrase").asText(), entry.path("count").asInt());
        assertEquals(STORIES, entry.path("articles").size(), entry.toString());
      }
      assertEquals(Map.of("ferry", STORIES, phraseOfHead, STORIES), counts, solr.url());
      assertEquals(summary, summary(solr, request), "again, with warm caches");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "q=stems:ferry, ferry, harbour",
    "q=stems:ferries, ferry, storm",
    "q=forms:ferries, ferry, storm",
    "q=ferries&defType=edismax&qf=title stems, ferry, storm",
    "q=stems:banks AND text:england, Bank of England, ferry"
  })
  void theQuerysOwnWordsAreNoSubtopic(String query, String own, String other) {
    for (TestCollection solr : collections) {
      List<String> phrases = phrasesIn(summary(solr, query + "&keyphrases.summary.by=distinctive"));

      assertLacks(own, phrases);
      assertHas(other, phrases);
    }
  }
}
