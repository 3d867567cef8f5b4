package keyphrases.resource;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import keyphrases.settings.SettingException;
import org.apache.lucene.util.ResourceLoader;
import org.apache.solr.core.SolrResourceNotFoundException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ResourcesTest {
  private static final String LIST = "en/stopwords.txt";

  private record Failing(IOException failure) implements ResourceLoader {
    @Override
    public InputStream openResource(String name) throws IOException {
      throw failure;
    }

    @Override
    public <T> Class<? extends T> findClass(String name, Class<T> type) {
      throw new UnsupportedOperationException(name);
    }
  }

  static Stream<IOException> absences() {
    return Stream.of(
        new NoSuchFileException(LIST),
        new FileNotFoundException(LIST),
        new SolrResourceNotFoundException(LIST),
        new IOException("Resource not found (if you use Java Module System, ...): " + LIST));
  }

  static Stream<IOException> failures() {
    return Stream.of(
        new AccessDeniedException(LIST),
        new FileNotFoundException(LIST + " (Permission denied)"),
        new IOException("Error opening /configs/archive/" + LIST),
        new IOException("Input/output error"));
  }

  @ParameterizedTest
  @MethodSource("absences")
  void theShippedFileServesWhereTheUserHasNone(IOException absence) {
    assertSame(
        Resources.ofFileSystem().conf(LIST).orElseThrow().bytes(),
        Resources.of(new Failing(absence)).conf(LIST).orElseThrow().bytes());
  }

  @ParameterizedTest
  @MethodSource("failures")
  void butNotWhereTheirsCannotBeRead(IOException failure) {
    assertRefused(
        "Cannot read keyphrases/" + LIST, () -> Resources.of(new Failing(failure)).conf(LIST));
  }

  @Test
  void aPathThatHoldsNoFileIsNamedWithTheCause(@TempDir Path folder) throws IOException {
    Resources paths = Resources.ofFileSystem();
    assertRefused(folder + ": it is a folder", () -> paths.find(folder.toString()));
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("gone"));
    assertRefused(link + ": it is a link", () -> paths.find(link.toString()));
    Path file = Files.createFile(folder.resolve("keyphrases"));
    assertEquals(Optional.empty(), paths.find(file.resolve(LIST).toString()));
  }

  private static void assertRefused(String message, Executable reading) {
    Exception e = assertThrows(SettingException.class, reading);
    assertTrue(e.getMessage().contains(message), e.getMessage());
  }
}
