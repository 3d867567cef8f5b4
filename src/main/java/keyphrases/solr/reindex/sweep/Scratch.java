package keyphrases.solr.reindex.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;

/** A job's temporary files, on the index's own disk. Closing deletes them. Thread-safe. */
public final class Scratch implements Closeable {
  private static final String PREFIX = "keyphrases-reindex";

  /** After a reload, the old core's job may still be ending. */
  private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

  private final Path root;
  private final long reserveBytes;

  /**
   * Makes a folder beside the index's.
   *
   * @param reserveBytes the free space that is left to Solr's own writes
   */
  public Scratch(Directory index, long reserveBytes) throws IOException {
    this.reserveBytes = reserveBytes;
    synchronized (IN_USE) {
      root =
          FilterDirectory.unwrap(index) instanceof FSDirectory local
              ? newRootIn(local.getDirectory().resolve("..").normalize())
              : Files.createTempDirectory(PREFIX);
      IN_USE.add(root);
    }
  }

  /** Also deletes what a crash has left. */
  private static Path newRootIn(Path data) throws IOException {
    try (DirectoryStream<Path> found = Files.newDirectoryStream(data, PREFIX + "*")) {
      for (Path old : found) {
        if (!IN_USE.contains(old)) {
          IOUtils.rm(old);
        }
      }
    }
    return Files.createTempDirectory(data, PREFIX);
  }

  /** A new folder, which is deleted when it is closed. A damaged mapping would crash a merge. */
  public Directory newFolder() throws IOException {
    Path folder = Files.createTempDirectory(root, "");
    return new FilterDirectory(new NIOFSDirectory(folder, NoLockFactory.INSTANCE)) {
      @Override
      public void close() throws IOException {
        IOUtils.close(in, () -> IOUtils.rm(folder));
      }
    };
  }

  boolean hasRoomFor(long bytes) throws IOException {
    return free() >= bytes + reserveBytes;
  }

  /** Throws unless this much can be written. */
  void requireRoomFor(long bytes) throws IOException {
    if (!hasRoomFor(bytes)) {
      throw new JobFailure(
          String.format(
              Locale.ROOT,
              "The disk is too small: the next merge needs %,.0f MB beside a reserve of %,.0f MB,"
                  + " and %,.0f MB are free",
              Math.ceil(bytes / 1e6),
              reserveBytes / 1e6,
              Math.floor(free() / 1e6)));
    }
  }

  private long free() throws IOException {
    return Files.getFileStore(root).getUsableSpace();
  }

  @Override
  public void close() throws IOException {
    try {
      IOUtils.rm(root);
    } finally {
      IN_USE.remove(root);
    }
  }
}
