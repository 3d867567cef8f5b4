package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keyphrases.Programs;
import keyphrases.cli.output.OutputFile;
import keyphrases.solr.SampleArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Java treats SIGTERM as it does Ctrl-C. Windows has no such signal to send. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class SignalTest {
  @TempDir Path folder;

  /** Stops in the middle of an output file, until its standard input ends. */
  public static final class SlowWriter {
    private SlowWriter() {}

    public static void main(String[] args) throws IOException {
      new OutputFile(Path.of(args[0]), List.of())
          .write(
              out -> {
                System.out.println("writing");
                out.write(System.in.read());
              });
    }
  }

  private Process start(Class<?> program, String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(Programs.JAVA, "-Djava.io.tmpdir=" + folder));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private void assertSignalDeletes(int expectedFiles, Process process) throws Exception {
    try {
      assertTrue(process.getInputStream().read() >= 0);
      assertEquals(expectedFiles, files().size());
    } finally {
      // The process's own destroy() would also close its pipes, and so end it another way.
      process.toHandle().destroy();
    }
    assertEquals(143, process.waitFor());
    assertEquals(List.of(), files());
  }

  @Test
  void theSpoolAndTheNeighboursIndexAreDeleted() throws Exception {
    Process process = start(Main.class, "extract", "--algorithm", "expandrank", "-");
    // More results than a pipe holds, so that the command cannot finish.
    try (OutputStream in = process.getOutputStream()) {
      for (int i = 0; i < 20; i++) {
        Files.copy(SampleArchive.FILE, in);
      }
    }
    assertSignalDeletes(2, process);
  }

  @Test
  void aHalfWrittenOutputIsDeleted() throws Exception {
    assertSignalDeletes(1, start(SlowWriter.class, folder.resolve("a.model").toString()));
  }
}
