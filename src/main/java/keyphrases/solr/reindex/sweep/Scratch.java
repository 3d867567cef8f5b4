package keyphrases.solr.reindex.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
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
  private final FileStore disk;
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
    disk = Files.getFileStore(root);
  }

  private static Path newRootIn(Path data) throws IOException {
    deleteLeftoversIn(data);
    return Files.createTempDirectory(data, PREFIX).toRealPath();
  }

  /** Deletes what a crash or a shutdown has left in a core's data folder. */
  public static void deleteLeftoversIn(Path data) throws IOException {
    synchronized (IN_USE) {
      try (DirectoryStream<Path> found = Files.newDirectoryStream(data, PREFIX + "*")) {
        for (Path old : found) {
          if (!IN_USE.contains(old.toRealPath())) {
            IOUtils.rm(old);
          }
        }
      }
    }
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
    return disk.getUsableSpace() >= bytes + reserveBytes;
  }

  /** Throws unless a merge can write this much. */
  void requireRoomFor(long bytes) throws IOException {
    if (!hasRoomFor(bytes)) {
      throw shortage(
          String.format(
              Locale.ROOT, "is too small: a merge needs %,.0f MB, and", Math.ceil(bytes / 1e6)));
    }
  }

  /** Others may fill the disk while a job runs. */
  void requireReserve() throws IOException {
    if (!hasRoomFor(0)) {
      throw shortage("is nearly full:");
    }
  }

  private IOException shortage(String what) throws IOException {
    return new IOException(
        String.format(
            Locale.ROOT,
            "The disk %s %,.0f MB are free, of which the option reserve leaves %,.0f MB to Solr",
            what,
            Math.floor(disk.getUsableSpace() / 1e6),
            reserveBytes / 1e6));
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
