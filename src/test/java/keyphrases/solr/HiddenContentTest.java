package keyphrases.solr;

import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.assertLacks;
import static keyphrases.solr.Samples.assertRefused;
import static keyphrases.solr.Samples.phrasesIn;
import static keyphrases.solr.SmallArchive.EMBARGOED;
import static keyphrases.solr.SmallArchive.ODD_ID;
import static keyphrases.solr.SmallArchive.ODD_PHRASE;
import static keyphrases.solr.TestCollection.ids;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** However a handler hides something from an ordinary search, the plugin hides it too. */
class HiddenContentTest {
  private static final String NOT_EMBARGOED =
      "{bool: {must: {lucene: {query: '*:*'}}, must_not: {field: {f: category, query: embargo}}}}";

  /** Each hides the embargoed article. */
  private static final List<String> FILTERS =
      List.of(
          fixed("invariants", "json.filter", "'-category:embargo'"),
          fixed("appends", "json.filter", NOT_EMBARGOED),
          fixed("appends", "json", "{filter: ['*:*', " + NOT_EMBARGOED + "]}"),
          fixed(
              "invariants",
              "json",
              "{queries: {open: " + NOT_EMBARGOED + "}, filter: {param: open}}"),
          fixed("invariants", "json", "{filter: '-category:embargo', limit: 20}"));

  /** Each hides the text. */
  private static final List<String> TEXTLESS =
      List.of(
          "id,title,pins_ss,text:title",
          "id,title,pins_ss,te*,text:category",
          "id,title,pins_ss,text:[value v=x]",
          "id,title,pins_ss,text:sum(1,2)",
          "id,title,pins_ss,{!func key=text}sum(1,2)",
          "id,keyphrases:category");

  private static SmallArchive archive;

  private static String fixed(String kind, String name, String value) {
    return "<lst name=\"%s\"><str name=\"%s\">%s</str></lst>".formatted(kind, name, value);
  }

  private static String handlers(String prefix, List<String> contents) {
    return IntStream.range(0, contents.size())
        .mapToObj(
            i ->
                "<requestHandler name=\"%s%d\" class=\"solr.SearchHandler\">%s</requestHandler>"
                    .formatted(prefix, i, contents.get(i)))
        .collect(Collectors.joining());
  }

  private static String fieldLists(String prefix, List<String> lists) {
    return handlers(prefix, lists.stream().map(fl -> fixed("invariants", "fl", fl)).toList());
  }

  @BeforeAll
  static void createArchive(
      @EmbeddedSolr TestSolr single, @EmbeddedSolr(clusterNodes = 1) TestSolr cluster)
      throws Exception {
    archive =
        new SmallArchive(
            single,
            cluster,
            new TestConfig()
                .addToConfig(
                    handlers("/filtered", FILTERS)
                        + fieldLists("/textless", TEXTLESS)
                        + fieldLists("/pinless", List.of("id,title,text", "id,title,body:text"))));
  }

  private static Stream<Arguments> everywhere(String prefix, int handlers) {
    return archive
        .collections()
        .flatMap(
            solr -> IntStream.range(0, handlers).mapToObj(i -> Arguments.of(solr, prefix + i)));
  }

  static Stream<Arguments> filtered() {
    return everywhere("/filtered", FILTERS.size());
  }

  static Stream<Arguments> textless() {
    return everywhere("/textless", TEXTLESS.size());
  }

  static Stream<Arguments> pinless() {
    return everywhere("/pinless", 2);
  }

  @ParameterizedTest
  @MethodSource("filtered")
  void anArticleThatJsonHidesIsAnUnknownOne(TestCollection solr, String handler) {
    assertEquals(List.of(), ids(solr.get(handler, "q", "id:" + EMBARGOED)));
    String related = "{!related}" + EMBARGOED;
    for (String[] search :
        new String[][] {
          {"q", related, "debug", "query"},
          {"q", related, "shards.qt", "/select"},
          {"q", "*:*", "facet", "true", "facet.query", "+" + related, "shards.qt", "/select"},
          // These take the numbers that the handler's clauses would have.
          {"json.query", "{bool: {must: [{lucene: {query: '*:*'}}, '" + related + "']}}"}
        }) {
      assertRefused(400, () -> solr.get(handler, search), "No article has the id");
    }
  }

  @ParameterizedTest
  @MethodSource("filtered")
  void aClientsOwnFiltersHideNoArticle(TestCollection solr, String handler) {
    String[] search = {"q", "{!related}wind0", "fq", "-id:wind0", "json.filter", "'-id:wind0'"};
    List<String> hits = ids(solr.get(handler, search));
    assertHas("wind1", hits);
    assertLacks(EMBARGOED, hits);
  }

  @ParameterizedTest
  @MethodSource("filtered")
  void aSummarysBackgroundCountsOnlyWhatIsShown(TestCollection solr, String handler) {
    String[] search = {
      "q", "category:world", "keyphrases.summary", "true", "keyphrases.summary.by", "distinctive"
    };
    JsonNode summary = solr.get(handler, search).path("keyphraseSummary");
    assertHas("refugee", phrasesIn(summary));
    assertEquals(solr.get("/public", search).path("keyphraseSummary"), summary);
  }

  @ParameterizedTest
  @MethodSource("textless")
  void aNameThatStandsForSomethingElseShowsNoText(TestCollection solr, String handler) {
    JsonNode response =
        solr.get(handler, "q", "id:wind0", "keyphrases", "true", "keyphrases.offsets", "true");
    assertEquals(List.of("wind0"), ids(response));
    assertFalse(response.toString().contains("turbine"), response.toString());
    assertRefused(
        400, () -> solr.get(handler, "q", "*:*", "keyphrases.summary", "true"), "fixed fl");
  }

  @ParameterizedTest
  @MethodSource("pinless")
  void hiddenPinsStayHidden(TestCollection solr, String handler) {
    String[] search = {"q", "category:odd", "keyphrases", "true"};
    assertHas(ODD_PHRASE, phrasesIn(solr.get("/select", search).path("keyphrases").path(ODD_ID)));
    List<String> phrases = phrasesIn(solr.get(handler, search).path("keyphrases").path(ODD_ID));
    assertHas("coral reef", phrases);
    assertLacks(ODD_PHRASE, phrases);
    assertRefused(400, () -> solr.get(handler, "q", "*:*", "keyphrases.summary", "true"), "pins");
    assertRefused(
        400, () -> solr.get(handler, "q", "{!related}coral0", "keyphrases.shared", "true"), "pins");
  }
}
