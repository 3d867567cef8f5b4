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

/** Cores of a single Solr that use one configset. */
class SetupSharingTest {
  private static final String TEXT = "Wind turbines stand in the harbour, near the fish market.";

  @EmbeddedSolr static TestSolr solr;

  private static SetupCore managed(String name) throws IOException {
    return SetupCore.create(solr, name, new TestConfig().withoutPlugin());
  }

  private static SetupCore byHand(String name) throws IOException {
    TestConfig config =
        new TestConfig()
            .withoutPlugin()
            .addToSchema("<dynamicField name='*_ssim' type='string' multiValued='true'/>")
            .addToConfig(SetupCore.BY_HAND);
    return SetupCore.create(solr, name, config);
  }

  private static int phraseCount(SetupCore core) {
    core.client().add(Map.of("id", "1", "text", TEXT));
    return core.client().phrases("1").size();
  }

  /** Solr keeps the old core running when a reload fails. */
  private static void assertAsBefore(SetupCore core) {
    JsonNode status = new TestCollection(solr.url()).get("/admin/cores");
    assertFalse(status.path("initFailures").has(core.name()));
    assertEquals(List.of(), core.client().get("/config/overlay").findValues("class"));
    core.reload();
  }

  @Test
  void aChangeForAllNeedsTheFlag() throws IOException {
    SetupCore first = managed("first");
    SetupCore second = first.sibling("second");
    Cli.run("setup", first.url(), "--text", "text")
        .failedWith("shares its configset with second", "--alone", "--shared-configset");
    assertAsBefore(first);
    Cli.run("setup", first.url(), "--alone", "--shared-configset").failedWith("not both");

    ErrorLog.staysEmpty("setup", first.url(), "--text", "text", "--shared-configset");
    Cli.run("setup", second.url()).succeeded().printed("already,");
    Cli.run("setup", first.url(), "--remove").failedWith("--shared-configset");
    ErrorLog.staysEmpty("setup", first.url(), "--remove", "--shared-configset");
    assertAsBefore(second);
  }

  @Test
  void oneCoreIsSwitchedOnAndOffAlone() throws IOException {
    SetupCore one = managed("one");
    SetupCore two = one.sibling("two");
    ErrorLog.staysEmpty("setup", one.url(), "--alone", "--text", "text", "--count", 2);
    assertEquals(List.of(2, 0), List.of(phraseCount(one), phraseCount(two)));
    Cli.run("setup", two.url(), "--text", "text").failedWith("--alone");
    Cli.run("setup", two.url(), "--remove").succeeded();

    Cli.run("setup", two.url(), "--alone", "--text", "text", "--count", 3).succeeded();
    Cli.run("setup", one.url(), "--count", 1).succeeded();
    assertEquals(List.of(1, 3), List.of(phraseCount(one), phraseCount(two)));

    Cli.run("setup", one.url(), "--remove").succeeded().printed("stays in the configset");
    assertEquals(List.of(0, 3), List.of(phraseCount(one), phraseCount(two)));
    Cli.run("setup", two.url(), "--remove").succeeded().printed("delete updateprocessor");
    assertAsBefore(one);
  }

  @Test
  void ownSettingsDepartFromSharedOnes() throws IOException {
    SetupCore rest = managed("rest");
    SetupCore odd = rest.sibling("odd");
    Cli.run("setup", rest.url(), "--shared-configset", "--text", "text", "--count", 1).succeeded();
    Cli.run("setup", odd.url(), "--alone", "--count", "").succeeded();
    assertEquals(1, phraseCount(rest));
    assertTrue(phraseCount(odd) > 1);

    Cli.run("setup", odd.url(), "--remove").succeeded();
    assertEquals(List.of(1, 0), List.of(phraseCount(rest), phraseCount(odd)));
    Cli.run("setup", odd.url()).succeeded();
    assertEquals(1, phraseCount(odd));
  }

  @Test
  void aSiblingsSchemaAndValuesAreCheckedFirst() throws IOException {
    SetupCore english = byHand("english");
    SetupCore german = english.sibling("german");
    String schema = german.schema();
    german.replaceSchema(schema.replace("*_ss", "*_other"));
    Cli.run("setup", english.url(), "--text", "text", "--shared-configset")
        .failedWith("german shares the configset", "--alone", "Nothing was changed");

    german.replaceSchema(schema);
    german.client().add(Map.of("id", "1", "topics_ssim", "an editor's own"));
    Cli.run("setup", english.url(), "--text=text", "--field=topics_ssim", "--shared-configset")
        .failedWith("In german, the field 'topics_ssim' holds values");
    Cli.run("setup", english.url(), "--text=text", "--field=topics_ssim", "--alone").succeeded();
  }

  @Test
  void aChangeThatFailsOneSiblingIsTakenBackForAll() throws IOException {
    SetupCore able = byHand("able");
    SetupCore also = able.sibling("also");
    SetupCore unable = able.sibling("unable");
    String type =
        "<fieldType name='tagged' class='solr.TextField'><analyzer><tokenizer name='standard'/></analyzer></fieldType>";
    for (SetupCore core : List.of(able, also)) {
      core.replaceSchema(core.schema().replace("</schema>", type + "</schema>"));
    }

    Cli.run("setup", able.url(), "--text=text", "--analyzer=tagged", "--shared-configset")
        .failedWith("unable", "tagged", "as it was before");
    List.of(able, also, unable).forEach(SetupSharingTest::assertAsBefore);
  }

  @Test
  void aSiblingsOwnProblemHoldsUpNobodyElse() throws IOException {
    SetupCore sound = byHand("sound");
    SetupCore stripped = sound.sibling("stripped");
    Cli.run("setup", stripped.url(), "--text=text", "--alone").succeeded();
    stripped.replaceSchema(stripped.schema().replace("*_ss", "*_other"));

    Cli.run("setup", sound.url(), "--text=text", "--alone").succeeded();
    Cli.run("setup", stripped.url()).failedWith("edited by hand");
    Cli.run("setup", stripped.url(), "--remove").succeeded();
  }

  @Test
  void aFreshCopyIsNotShared() throws IOException {
    SetupCore original = managed("original");
    SetupCore copy = managed("copy");
    for (String file : List.of("managed-schema.xml", "solrconfig.xml")) {
      Files.setLastModifiedTime(
          copy.schemaFile().resolveSibling(file),
          Files.getLastModifiedTime(original.schemaFile().resolveSibling(file)));
    }
    Cli.run("setup", original.url(), "--text=text", "--dry-run").printed("seems to share");
    ErrorLog.staysEmpty("setup", original.url(), "--text=text");
    assertAsBefore(copy);
  }

  @Test
  void solrsTemplateCountsAsShared() throws IOException {
    SetupCore core = managed("_default");
    Cli.run("setup", core.url(), "--text", "text").failedWith("created from _default later");
  }
}
