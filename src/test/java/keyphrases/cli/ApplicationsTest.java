package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyphrases.schema.FieldRole;
import keyphrases.solr.EmbeddedSolr;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestSolr;
import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows {@code docs/applications.md}, beside a twin core that never gets the plugin. */
class ApplicationsTest {
  private static final int BATCH = 12;
  private static final List<String> SEARCHES =
      List.of("wind", "city council", "water price", Application.RARE_WORD);

  @EmbeddedSolr static TestSolr solr;

  private Application application;
  private final List<SetupCore> cores = new ArrayList<>();
  private SetupCore core;
  private TestCollection twin;
  private int posted;

  @ParameterizedTest
  @MethodSource("keyphrases.cli.Application#all")
  void theManualsLineWorksFromSetupToRemoval(Application given) throws IOException {
    create(given);
    post();

    Cli setup = install();
    reindex();
    post();
    assertPhrases();
    assertSearchesAsTheTwin();

    addRelatedArticles(setup);
    assertSearchesAsTheTwin();

    upgrade();
    for (SetupCore one : cores) {
      ErrorLog.staysEmpty("setup", one.url(), "--remove");
    }
    assertEquals(List.of(), core.client().get("/config/overlay").findValues("class"));
    post();
    assertEquals(List.of(), phrases(posted - 2));
    assertFalse(phrases(BATCH).isEmpty());
    assertSearchesAsTheTwin();
  }

  private void create(Application given) throws IOException {
    application = given;
    for (String name : given.cores()) {
      cores.add(
          cores.isEmpty()
              ? SetupCore.create(solr, name, given.config())
              : cores.get(0).sibling(name));
    }
    core = cores.get(0);
    twin = SetupCore.create(solr, core.name() + "-twin", given.config()).client();
  }

  private void post() throws IOException {
    List<Map<String, Object>> batch = new ArrayList<>();
    while (batch.size() < BATCH) {
      batch.add(application.document(posted++));
    }
    core.client().add(batch);
    twin.add(batch);
  }

  private Object[] line(int number) {
    return Stream.concat(
            Stream.of("setup", cores.get(number).url()),
            application.lines().get(number).stream().skip(1))
        .toArray();
  }

  private Cli install() throws IOException {
    if (application.xml().equals("required")) {
      core.paste(Cli.run(line(0)).failedWith("edited by hand", "Nothing was changed"));
    }
    String facetField = "The facet field is " + application.facetField() + ".";
    Cli first = ErrorLog.staysEmpty(line(0)).printed(facetField);
    for (int i = 1; i < cores.size(); i++) {
      ErrorLog.staysEmpty(line(i)).printed(facetField);
    }
    assertEquals(application.xml().equals("optional"), !SetupCore.xmlOf(first).isEmpty());
    List<Object> state = SetupCore.state(core.client());
    ErrorLog.staysEmpty(line(0)).printed("already,");
    assertEquals(state, SetupCore.state(core.client()));
    return first;
  }

  private void reindex() {
    Cli.run("reindex", core.url()).succeeded();
  }

  private void addRelatedArticles(Cli setup) throws IOException {
    if (application.xml().equals("optional")) {
      setup.printed("For summaries by score and related articles");
      core.paste(setup);
      assertEquals("", SetupCore.xmlOf(ErrorLog.staysEmpty(line(0)).printed("already,")));
      reindex();
    }
    post();
    String seed = keyOf(2 * BATCH);
    List<String> related =
        core.client()
            .get("/select", "keyphrases.related", seed, "fl", application.key())
            .path("response")
            .findValuesAsText(application.key());
    assertFalse(related.isEmpty());
    assertFalse(related.contains(seed));
    assertPhrases();
  }

  /** The application puts its own schema back. */
  private void upgrade() throws IOException {
    core.replaceSchema(application.schema());
    post();
    assertEquals(application.xml().equals("optional"), !phrases(posted - 2).isEmpty());
    assertSearchesAsTheTwin();

    if (application.xml().equals("required")) {
      core.paste(Cli.run(line(0)).failedWith("edited by hand"));
    }
    Cli mended = Cli.run(line(0)).succeeded().printed("is " + application.facetField() + ".");
    assertEquals(application.xml().equals("optional"), !SetupCore.xmlOf(mended).isEmpty());
    reindex();
    assertPhrases();
  }

  private void assertPhrases() throws IOException {
    for (int number = 0; number < posted; number++) {
      Element shape = application.shape(number);
      List<String> phrases = phrases(number);
      switch (shape.attr("phrases")) {
        case "never" -> assertEquals(List.of(), phrases, keyOf(number));
        case "posted" -> assertTrue(number < BATCH || phrases.size() > 2, keyOf(number));
        default -> assertFalse(phrases.isEmpty(), keyOf(number));
      }
      if (shape.hasAttr("phrase")) {
        assertTrue(phrases.contains(shape.attr("phrase")), phrases::toString);
      }
    }
    String field = application.facetField();
    JsonNode counts =
        core.client()
            .get("/select", "q", "*:*", "facet", "true", "facet.field", field, "facet.limit", "-1")
            .at("/facet_counts/facet_fields/" + field);
    assertTrue(TestCollection.strings(counts).containsAll(phrases(BATCH)), counts::toString);
  }

  private void assertSearchesAsTheTwin() throws IOException {
    for (List<String> query : application.queries()) {
      for (String words : SEARCHES) {
        assertEquals(hits(twin, query, words), hits(core.client(), query, words), words);
      }
    }
    assertNotEquals(
        List.of(), hits(core.client(), application.queries().get(0), Application.RARE_WORD));
    JsonNode all = core.client().get("/select", "q", "*:*", "fl", "*", "rows", "100");
    for (FieldRole role : FieldRole.values()) {
      assertFalse(role.isInternal() && all.toString().contains(role.usualName()), role::name);
    }
  }

  /** Keys and scores. Equal scores have no order, so the key decides among them. */
  private List<JsonNode> hits(TestCollection collection, List<String> query, String words) {
    String key = application.key();
    List<String> parameters = new ArrayList<>(query);
    parameters.addAll(List.of("q", words, "rows", "100", "fl", key + ",score"));
    parameters.addAll(List.of("sort", "score desc," + key + " asc"));
    JsonNode response = collection.get("/select", parameters.toArray(String[]::new));
    return response.path("response").findParents("score");
  }

  private String keyOf(int number) throws IOException {
    return String.valueOf(application.document(number).get(application.key()));
  }

  private List<String> phrases(int number) throws IOException {
    String filter = "{!term f=" + application.key() + "}" + keyOf(number);
    JsonNode hit = core.client().get("/select", "q", "*:*", "fq", filter).at("/response/docs/0");
    assertTrue(hit.isObject());
    return TestCollection.strings(hit.path(application.facetField()));
  }
}
