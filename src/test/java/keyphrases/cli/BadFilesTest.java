package keyphrases.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command names the file that it cannot use. FILE stands for that file. */
class BadFilesTest {
  private static final String INPUT = "{\"text\":\"The ferry\",\"keyphrases\":[\"ferry\"]}";

  @TempDir Path folder;

  private static Cli run(String command, Path file) {
    return Cli.piping(
        INPUT,
        Stream.of(command.split(" ", -1)).map(word -> word.equals("FILE") ? file : word).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extract --statistics FILE -",
        "evaluate --predictions FILE -",
        "evaluate-entities FILE",
        "rebuild FILE FILE"
      })
  void aFolderInPlaceOfAFileToRead(String command) {
    run(command, folder).failedWith(folder + ": expected a file, not a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"extract --model FILE -", "extract --blocked FILE -"})
  void aFolderInPlaceOfASettingsFile(String command) {
    run(command, folder).failedWith(folder.toString());
  }

  @Test
  void aFolderInPlaceOfCertificates() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String url = "https://localhost:" + server.getLocalPort() + "/solr/articles";
      Cli.run("", Map.of("SOLR_CA_CERT", folder.toString()), "reindex", url)
          .failedWith(folder + ": expected a file, not a folder");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "statistics --output FILE -",
        "train --output FILE -",
        "train-entities --output FILE names.tsv",
        "cluster --clusters 1 --report FILE -",
        "cluster --clusters 1 --summary FILE -"
      })
  void aFolderInPlaceOfAFileToWrite(String command) {
    run(command, folder).failedWith(folder + ": cannot write here");
  }

  @ParameterizedTest
  @ValueSource(strings = {"extract FILE", "evaluate --predictions FILE -", "rebuild FILE FILE"})
  void deeplyNestedJson(String command) throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), "{\"a\":" + "[".repeat(20_000));
    run(command, file)
        .failedWith(file.toString(), "bad JSON", "exceeds the maximum allowed (1000)");
  }
}
