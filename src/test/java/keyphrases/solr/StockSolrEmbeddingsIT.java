package keyphrases.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keyphrases.solr.Samples.assertHas;
import static keyphrases.solr.Samples.assertRefused;
import static keyphrases.solr.Samples.phrasesIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import keyphrases.Programs;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The steps of {@code docs/embeddings.md} in a stock distribution, with its security manager. */
@EnabledIfSystemProperty(named = StockSolr.DISTRIBUTION, matches = ".+")
class StockSolrEmbeddingsIT {
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
  private static final String GRANT =
      "grant { permission java.lang.RuntimePermission \"loadLibrary.*\"; };";

  @TempDir Path home;
  private Path lib;

  @BeforeEach
  void install() throws IOException {
    lib = Files.createDirectory(home.resolve("lib"));
    PathUtils.copyFileToDirectory(Programs.EMBEDDINGS_JAR, lib);
  }

  /** The distribution is only read, so the grant goes into a copy of its policy. */
  private String policyWithGrant() throws IOException {
    assertTrue(Files.readString(Path.of("docs/embeddings.md")).contains(GRANT));
    String stock = Files.readString(StockSolr.distribution().resolve("server/etc/security.policy"));
    return "-Djava.security.policy=" + Files.writeString(home.resolve("own.policy"), stock + GRANT);
  }

  private static List<String> byKeyBert(TestCollection collection) {
    return phrasesIn(
        collection.form("/keyphrases", "text", Samples.WIND, "keyphrases.algorithm", "keybert"));
  }

  @Test
  void withTheGrantKeyBertIndexesAndSurvivesAReload() throws Exception {
    try (StockSolr solr = StockSolr.standalone(home, QUICK_START, policyWithGrant())) {
      TestCollection core = solr.create("core", new TestConfig().setting("algorithm", "keybert"));
      core.add(Samples.doc("wind", Samples.WIND));
      core.reload();
      core.add(List.of(Samples.doc("coral", Samples.CORAL), Samples.doc("bank", Samples.BANK)));

      assertEquals("wind turbine", core.phrases("wind").get(0));
      assertEquals("coral reef", core.phrases("coral").get(0));
      assertEquals("wind turbine", byKeyBert(core).get(0));
      assertFalse(solr.log().contains("AccessControlException"), solr.log());

      String clusters =
          Programs.cli("cluster", "--clusters=2", "--count=1", "--query=-id:bank", core.url());
      assertEquals(
          List.of("  coral reef", "  wind turbine"),
          clusters.lines().filter(line -> line.matches("  \\w.*")).sorted().toList());
    }
  }

  @Test
  void withoutTheGrantTheErrorNamesItAndPureJavaWorks() throws Exception {
    try (var jar = new ZipOutputStream(Files.newOutputStream(lib.resolve("vectors.jar")))) {
      jar.putNextEntry(new ZipEntry("words.vec"));
      jar.write("1 2\ngearbox 1 0\n".getBytes(UTF_8));
    }
    try (StockSolr solr = StockSolr.standalone(home, QUICK_START)) {
      String jdk =
          new TestCollection(solr.url()).get("/admin/info/system").at("/jvm/spec/version").asText();
      assumeTrue(Integer.parseInt(jdk) < 24, "No security manager");

      TestCollection core = solr.create("core", new TestConfig());
      // The JVM reports the first failure and later ones differently.
      assertRefused(400, () -> byKeyBert(core), "loadLibrary.*", "security.policy");
      assertRefused(400, () -> byKeyBert(core), "loadLibrary.*", "security.policy");
      core.add(Samples.doc("wind", Samples.WIND));
      assertHas("wind turbine", core.phrases("wind"));

      TestCollection words =
          solr.create("words", new TestConfig().setting("wordVectors", "words.vec"));
      assertEquals("gearbox", byKeyBert(words).get(0));
    }
  }
}
