package keyphrases.solr.reindex.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs merges one after another, behind the thread that extracts. After a failure it runs no more,
 * and tells that thread. Only that thread may call these methods.
 */
final class MergeQueue implements Closeable {
  /** One segment's way into the index. It is closed whether it has run or not. */
  interface Task extends Closeable {
    void run() throws IOException;
  }

  private final Executor thread;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
  private volatile @Nullable Throwable failure;

  MergeQueue(Executor thread) {
    this.thread = thread;
  }

  void add(Task task) {
    last = last.thenRunAsync(() -> run(task), thread);
  }

  private void run(Task task) {
    try (task) {
      if (failure == null) {
        task.run();
      }
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
    }
  }

  /** Throws what a merge has thrown. */
  void check() throws IOException {
    Throwable first = failure;
    if (first != null) {
      throw IOUtils.rethrowAlways(first);
    }
  }

  void awaitAll() throws IOException {
    last.join();
    check();
  }

  @Override
  public void close() {
    last.join();
  }
}
