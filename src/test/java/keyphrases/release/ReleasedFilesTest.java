package keyphrases.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import keyphrases.cli.Cli;
import keyphrases.corpus.WordCounts;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Settings;
import org.apache.commons.io.file.PathUtils;
import org.apache.lucene.analysis.util.FilesystemResourceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files that a release wrote open whole, and mean what they meant. */
class ReleasedFilesTest {
  private static final String TEXT =
      "Poultry farms fear bird flu. The virus reached two poultry farms near the coast, and bird"
          + " flu now threatens the supply of eggs.";

  @Test
  void statistics() throws IOException {
    Path file = Release.FIRST.resolve("statistics.tsv");
    try (Reader in = Files.newBufferedReader(file)) {
      WordCounts counts = WordCounts.read(in);
      assertEquals(16, counts.documents());
      StringWriter written = new StringWriter();
      counts.write(written);
      assertEquals(Files.readString(file), written.toString());
    }
  }

  @Test
  void entityModel() throws IOException {
    JsonNode entities =
        Cli.piping(
                "{\"text\": \"The ferry Blue Tern sailed from Westport on Friday.\"}",
                "extract",
                "--format=jsonl",
                "--entity-models",
                Release.FIRST.resolve("entities.tsv"),
                "-")
            .succeeded()
            .json()
            .get(0)
            .path("entities");
    assertEquals(List.of("Blue Tern", "Westport"), entities.findValuesAsText("text"));
    assertEquals(List.of("ship", "location"), entities.findValuesAsText("type"));
  }

  /** The scores are the release's own, and depend on all three files. */
  @ParameterizedTest
  @CsvSource({"boosted, 0.8234, 0.7633", "ranksvm, 0.7802, 0.7288", "kea, 0.9814, 0.9690"})
  void rankingModelWithLexiconAndKeyphraseness(
      String algorithm, double first, double second, @TempDir Path configset) throws IOException {
    Path english = Files.createDirectories(configset.resolve("keyphrases/en"));
    PathUtils.copyFileToDirectory(Release.FIRST.resolve("lexicon.tsv"), english);
    PathUtils.copyFileToDirectory(Release.FIRST.resolve("keyphraseness.tsv"), english);
    Files.copy(Release.FIRST.resolve(algorithm + ".model"), configset.resolve("own.model"));
    List<Keyphrase> found =
        KeyphraseExtractor.create(
                Settings.of(Map.of("model", "own.model", "count", 2)),
                new FilesystemResourceLoader(configset, getClass().getClassLoader()))
            .extract(TEXT);
    assertEquals(
        List.of("poultry farm", "bird flu"), found.stream().map(Keyphrase::phrase).toList());
    assertEquals(first, found.get(0).score(), 1e-4);
    assertEquals(second, found.get(1).score(), 1e-4);
  }
}
