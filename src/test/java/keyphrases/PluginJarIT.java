package keyphrases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import keyphrases.extract.Texts;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the plugin's JAR holds. It shares a class loader with Solr's modules. */
class PluginJarIT {
  private static final String SERVICES = "META-INF/services/";
  private static final Pattern COMMAND_LINE_ONLY =
      Pattern.compile("keyphrases/(cli|cluster/report|evaluate|train)/");

  private static ZipFile jar;
  private static List<String> entries;

  @BeforeAll
  static void open() throws IOException {
    jar = new ZipFile(Programs.PLUGIN_JAR.toFile());
    entries = jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
  }

  @AfterAll
  static void close() throws IOException {
    jar.close();
  }

  @Test
  void isUnderThirtyMegabytes() throws IOException {
    long size = Files.size(Programs.PLUGIN_JAR);
    assertTrue(size < 30_000_000, size + " bytes");
  }

  @Test
  void holdsNoClassOutsideItsOwnPackage() {
    assertTrue(entries.contains("keyphrases/solr/KeyphraseComponent.class"));
    assertEquals(List.of(), matching("(?!(META-INF/versions/\\d+/)?keyphrases/).*\\.class"));
  }

  @Test
  void holdsNoSolrNoLuceneAndNoNativeCode() {
    assertEquals(List.of(), matching(".*org/apache/(solr|lucene)/.*|.*\\.(so|dll|dylib|jnilib)"));
  }

  @Test
  void neitherHoldsNorNeedsWhatOnlyTheCommandLineUses() throws IOException {
    assertEquals(List.of(), matching(COMMAND_LINE_ONLY + ".*"));
    for (String name : matching("keyphrases/(?!shaded/).*\\.class")) {
      String bytes = new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), ISO_8859_1);
      assertFalse(COMMAND_LINE_ONLY.matcher(bytes).find(), name);
    }
  }

  @Test
  void holdsTheClustererThatTheManualShows() {
    assertTrue(entries.contains("keyphrases/cluster/Clusterer.class"));
  }

  @Test
  void registersOnlyItsOwnClasses() throws IOException {
    List<String> services = matching(SERVICES + ".*");
    assertFalse(services.isEmpty());
    for (String service : services) {
      String text = new String(jar.getInputStream(jar.getEntry(service)).readAllBytes(), UTF_8);
      for (String name : text.replaceAll("#.*", "").strip().split("\\s+", -1)) {
        assertTrue(entries.contains(name.replace('.', '/') + ".class"), service + ": " + name);
      }
    }
  }

  @Test
  void extractsWithNothingButLuceneAndSlf4jBesideIt() throws Exception {
    try (URLClassLoader loader = Programs.pluginLoader()) {
      Class<?> settings = loader.loadClass("keyphrases.settings.Settings");
      Class<?> type = loader.loadClass("keyphrases.extract.KeyphraseExtractor");
      Object defaults = settings.getMethod("of", Map.class).invoke(null, Map.of());
      Object extractor = type.getMethod("create", settings).invoke(null, defaults);
      String html = "<p>Wind&nbsp;turbines are tall.</p><p>A wind turbine has three blades.</p>";
      String phrases = type.getMethod("extract", String.class).invoke(extractor, html).toString();
      assertTrue(phrases.contains("phrase=wind turbine,"), phrases);

      Object swiss =
          type.getMethod("with", Map.class).invoke(extractor, Map.of("language", "de,fr"));
      for (Texts story : List.of(Texts.GERMAN, Texts.FRENCH)) {
        phrases = type.getMethod("extract", String.class).invoke(swiss, story.text).toString();
        assertTrue(phrases.contains("phrase=" + story.phrase + ","), phrases);
      }
    }
  }

  private static List<String> matching(String regex) {
    return entries.stream().filter(name -> name.matches(regex)).toList();
  }
}
