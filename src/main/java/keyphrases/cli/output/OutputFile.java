package keyphrases.cli.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyphrases.cli.input.Temporary;
import org.apache.lucene.util.IOConsumer;

/** A file that a command writes at its end: whole, or not at all. */
public final class OutputFile {
  private final Path path;

  /** Fails now, before the long work, if the file cannot be written or is one of the inputs. */
  public OutputFile(Path file, List<String> inputs) throws IOException {
    path = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
    Path folder = path.getParent();
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new CommandException(file + ": cannot write here, as it is not a plain file");
    } else if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new CommandException(file + ": its folder is missing, or cannot be written to");
    }
    for (String input : inputs) {
      boolean bothExist = Files.exists(path) && new File(input).exists();
      if (bothExist && Files.isSameFile(path, Path.of(input))) {
        throw new CommandException(file + ": the output would overwrite an input");
      }
    }
  }

  public void write(IOConsumer<Writer> content) throws IOException {
    Path beside =
        path.resolveSibling("." + path.getFileName() + "." + ProcessHandle.current().pid());
    try (Temporary partial = Temporary.create(() -> Files.writeString(beside, ""))) {
      try (Writer out = Files.newBufferedWriter(partial.path(), WRITE)) {
        content.accept(out);
      }
      Files.move(partial.path(), path, ATOMIC_MOVE);
    }
  }
}
