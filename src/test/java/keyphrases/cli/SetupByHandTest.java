package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import keyphrases.solr.EmbeddedSolr;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;
import org.junit.jupiter.api.Test;

/** Where setup puts the plugin's values in a schema that it cannot edit. */
class SetupByHandTest {
  private static final String TEXT = "Wind turbines stand in the harbour, said Angela Merkel.";
  private static final String LISTS =
      "<dynamicField name='*_ssim' type='string' multiValued='true'/>"
          + "<dynamicField name='*_list' type='string' multiValued='true'/>";

  @EmbeddedSolr static TestSolr solr;

  private static SetupCore create(String name, String fields) throws IOException {
    TestConfig config =
        new TestConfig()
            .withoutPlugin()
            .replaceInSchema("<dynamicField.*<dynamicField[^>]*>", "")
            .addToSchema(fields)
            .addToConfig(SetupCore.BY_HAND);
    return SetupCore.create(solr, name, config);
  }

  private static JsonNode post(SetupCore core, String id) {
    core.client().add(Map.of("id", id, "text", TEXT));
    return core.client().document(id);
  }

  private static void assertPhrasesIn(String field, JsonNode document) {
    assertTrue(
        TestCollection.strings(document.path(field)).contains("wind turbine"), document::toString);
  }

  @Test
  void stopsWithTheXmlWhereNotEvenPhrasesFit() throws IOException {
    SetupCore core = create("bare", "");
    Cli stopped = Cli.run("setup", core.url(), "--text", "text").failedWith("edited by hand");
    Cli dry = Cli.run("setup", core.url(), "--text", "text", "--dry-run").succeeded();
    assertEquals(stopped.out().strip(), SetupCore.xmlOf(dry));

    core.paste(stopped);
    Cli.run("setup", core.url(), "--text", "text").succeeded().printed("{text=text}");
    assertPhrasesIn("keyphrases", post(core, "1"));
  }

  @Test
  void aManagedSchemaThatIsNotMutableIsEditedByHand() throws IOException {
    String factory =
        "<schemaFactory class='ManagedIndexSchemaFactory'><bool name='mutable'>%s</bool></schemaFactory>";
    for (String mutable : List.of("true", "false", "${unset:false}")) {
      TestConfig config = new TestConfig().withoutPlugin().addToConfig(factory.formatted(mutable));
      SetupCore core = SetupCore.create(solr, "managed" + mutable.length(), config);
      Object[] line = {"setup", core.url(), "--text", "text"};
      Cli setup = mutable.contains("$") ? Cli.run(line).succeeded() : ErrorLog.staysEmpty(line);
      String field = mutable.equals("true") ? "keyphrases" : "keyphrases_ss";
      setup.printed("The facet field is " + field + ".");
      assertPhrasesIn(field, post(core, "1"));
    }
  }

  @Test
  void anImmutableConfigsetGetsThePluginsAsXmlToo() throws IOException {
    TestConfig config =
        new TestConfig().withoutPlugin().file("configsetprops.json", "{\"immutable\": true}");
    SetupCore core = SetupCore.create(solr, "immutable", config);
    Cli stopped =
        Cli.run("setup", core.url(), "--text", "text", "--alone")
            .failedWith("The Config API is switched off", "Nothing was changed");
    solr.reconfigure(core.name(), "</config>", stopped.out() + "</config>");

    core.paste(Cli.run("setup", core.url()).failedWith("edited by hand"));
    Cli.run("setup", core.url()).succeeded().printed("already,");
    assertPhrasesIn("keyphrases", post(core, "1"));
  }

  @Test
  void printsOnlyTheXmlThatIsStillNeeded() throws IOException {
    SetupCore core = create("partial", LISTS);
    Cli setup = Cli.run("setup", core.url(), "--text", "text").succeeded();
    setup.printed("field is keyphrases_ssim", "keyphrase_weights", "keyphrase_summands");
    assertFalse(SetupCore.xmlOf(setup).matches("(?s).*keyphrase_(scores|string|float).*"));

    Cli.run("setup", core.url(), "--entities").succeeded().printed("dynamicFields=*_ssim,");
    assertEquals("Angela Merkel", post(core, "1").at("/entities_person_ssim/0").asText());
  }

  @Test
  void passesOverOthersValuesAndCopyTargets() throws IOException {
    SetupCore used = create("used", LISTS);
    used.client().add(Map.of("id", "1", "text", TEXT, "keyphrases_ssim", "an editor's own"));
    Cli.run("setup", used.url(), "--text", "text", "--field", "keyphrases_ssim")
        .failedWith("'keyphrases_ssim' holds values", "Nothing was changed");
    Cli.run("setup", used.url(), "--text", "text").succeeded().printed("is keyphrases_list.");

    SetupCore copied =
        create("copied", LISTS + "<copyField source='title' dest='keyphrases_ssim'/>");
    Cli.run("setup", copied.url(), "--text", "text").succeeded().printed("is keyphrases_list.");
  }

  @Test
  void tellsItsOwnValuesFromTheApplicationsInStampedDocuments() throws IOException {
    SetupCore core = create("stamped", LISTS);
    Cli.run("setup", core.url(), "--text", "text", "--field", "topics_ssim").succeeded();
    core.client().add(Map.of("id", "1", "text", TEXT, "subject_ssim", "energy"));
    Cli.run("setup", core.url(), "--field", "subject_ssim").failedWith("'subject_ssim' holds");

    Cli.run("setup", core.url(), "--remove").succeeded();
    Cli.run("setup", core.url(), "--text", "text", "--field", "topics_ssim").succeeded();
    assertPhrasesIn("topics_ssim", post(core, "2"));
  }

  @Test
  void findsItsFieldsAgainInAReplacedConfiguration() throws IOException {
    SetupCore core = create("replaced", LISTS);
    Cli.run("setup", core.url(), "--text", "text", "--field", "keyphrases_list").succeeded();
    JsonNode before = post(core, "1");
    Files.delete(core.schemaFile().resolveSibling("configoverlay.json"));
    core.reload();

    ErrorLog.staysEmpty("setup", core.url(), "--text", "text").printed("is keyphrases_list.");
    assertEquals(names(before), names(post(core, "2")));
  }

  private static List<String> names(JsonNode document) {
    return document.properties().stream().map(Map.Entry::getKey).sorted().toList();
  }

  @Test
  void aFacetFieldThatHasGoneMovesOnlyOnRequest() throws IOException {
    SetupCore core = create("gone", "");
    String original = core.schema().replace("</schema>", LISTS + "</schema>");
    core.paste(Cli.run("setup", core.url(), "--text", "text"));
    Cli.run("setup", core.url(), "--text", "text").succeeded();
    post(core, "1");
    core.replaceSchema(original);

    Cli.run("setup", core.url()).failedWith("'keyphrases'").printed("name=\"keyphrases\"");
    Cli.run("setup", core.url(), "--remove").succeeded();
    Cli.run("setup", core.url(), "--text", "text").failedWith("'keyphrases'", "Add the XML");

    Cli.run("setup", core.url(), "--text", "text", "--field", "keyphrases_ssim").succeeded();
    assertPhrasesIn("keyphrases_ssim", post(core, "2"));
  }

  @Test
  void aCatchAllFieldHidesNoMisspelling() throws IOException {
    SetupCore core = create("caught", LISTS + "<dynamicField name='*' type='text_general'/>");
    core.client().add(Map.of("id", "1", "title", "Wind", "dc.body", TEXT));
    Cli.run("setup", core.url(), "--title", "title", "--text", "dc.bdoy,de.*")
        .failedWith("No document of caught has dc.bdoy or de.*", "dc.body", "Nothing was changed");
    Cli.run("setup", core.url(), "--title", "dc.titel", "--text", "dc.*y")
        .succeeded()
        .printed("No document has dc.titel so far", "dynamicFields=*_ssim");
  }

  @Test
  void formatOneIsUpgradedByTheApiOrByHand() throws IOException {
    for (String factory : List.of("", SetupCore.BY_HAND)) {
      TestConfig old =
          new TestConfig()
              .replaceInSchema("<field name=\"keyphrase_seed\"[^>]*>", "")
              .replaceInSchema(
                  "<field name=\"keyphrase_weights\"[^>]*>",
                  "<field name='keyphrase_weights' type='keyphrase_words' stored='true'/>")
              .replaceInSchema(
                  "<field name=\"keyphrase_summands\"[^>]*>",
                  "<field name='keyphrase_summands' type='keyphrase_long' multiValued='true'"
                      + " indexed='false' stored='false' docValues='true' useDocValuesAsStored='true'/>")
              .addToConfig(factory);
      SetupCore core = SetupCore.create(solr, "old" + factory.length(), old);
      assertTrue(post(core, "1").has("keyphrase_weights"));

      Cli setup = ErrorLog.staysEmpty("setup", core.url());
      if (!factory.isEmpty()) {
        setup.printed("It works as it is");
        core.replaceSchema(core.schema().replaceAll("<field name='keyphrase_[^>]*>", ""));
        core.paste(setup);
      }
      assertEquals("", SetupCore.xmlOf(Cli.run("setup", core.url()).printed("already,")));
      Cli.run("reindex", core.url()).succeeded();
      post(core, "2");
      for (String id : List.of("1", "2")) {
        JsonNode related = core.client().get("/select", "keyphrases.related", id);
        assertEquals(1, TestCollection.ids(related).size());
        assertFalse(related.toString().matches(".*keyphrase_(weights|summands).*"));
      }
    }
  }
}
