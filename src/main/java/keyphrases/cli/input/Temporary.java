package keyphrases.cli.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.util.IOSupplier;
import org.apache.lucene.util.IOUtils;

/** A file or folder that is deleted when it is closed, or else when a signal ends the program. */
public final class Temporary implements Closeable {
  /** The command runs on during the exit, and may add to a folder that is being emptied. */
  private static final int ATTEMPTS = 10;

  private static final Set<Path> OPEN = new HashSet<>();
  private static boolean exiting;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Temporary::deleteAll));
    } catch (IllegalStateException signalCameFirst) {
      exiting = true;
    }
  }

  private final Path path;

  private Temporary(Path path) {
    this.path = path;
  }

  /** Takes charge of what {@code maker} creates. Open a file so that it is not created again. */
  public static synchronized Temporary create(IOSupplier<Path> maker) throws IOException {
    if (exiting) {
      throw new InterruptedIOException("Interrupted");
    }
    Path path = maker.get();
    OPEN.add(path);
    return new Temporary(path);
  }

  /** Whether a command may fail for no other reason than that its files were taken away. */
  public static synchronized boolean isExiting() {
    return exiting;
  }

  private static synchronized void deleteAll() {
    exiting = true;
    for (Path path : OPEN) {
      for (int i = 0; i < ATTEMPTS && Files.exists(path); i++) {
        IOUtils.closeWhileHandlingException(() -> IOUtils.rm(path));
      }
    }
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    synchronized (Temporary.class) {
      IOUtils.rm(path);
      OPEN.remove(path);
    }
  }
}
