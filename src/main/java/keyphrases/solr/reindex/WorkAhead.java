package keyphrases.solr.reindex;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import keyphrases.settings.SolrSettings;
import keyphrases.solr.CoreKeyphrases;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.core.SolrCore;

/**
 * Lets one thread write documents in their order while helpers extract from the next ones. Rather
 * than wait for a helper, that thread extracts too. Only it may call these methods.
 */
final class WorkAhead implements Closeable {
  static final int MAX_DOCUMENTS = 64;
  private static final long MAX_CHARACTERS = 500_000;

  /** Waking a helper for less text would cost more than it saves. */
  private static final long CHARACTERS_PER_WAKING = 4000;

  private final Executor threads;
  private final int helpers;
  private final Semaphore idleHelpers;
  private final Queue<Runnable> unstarted = new ConcurrentLinkedQueue<>();
  private final Queue<Job<?>> waiting = new ArrayDeque<>();
  private long waitingCharacters;
  private long charactersSinceWaking;

  private record Job<T>(long characters, CompletableFuture<T> result, IOConsumer<T> writer) {
    void write() throws IOException {
      T value;
      try {
        value = result.join();
      } catch (CompletionException e) {
        throw IOUtils.rethrowAlways(e.getCause());
      }
      writer.accept(value);
    }
  }

  WorkAhead(Executor threads, int helpers) {
    this.threads = threads;
    this.helpers = helpers;
    idleHelpers = new Semaphore(helpers);
  }

  static WorkAhead on(SolrCore core, CoreKeyphrases plugin) {
    int spareProcessors = Runtime.getRuntime().availableProcessors() - 1;
    return new WorkAhead(
        core.getCoreContainer().getUpdateShardHandler().getUpdateExecutor(),
        Math.min(spareProcessors, plugin.settings().get(SolrSettings.HELPER_THREADS)));
  }

  /**
   * Queues a document, and writes those that are ready or must make room. Once a step has thrown,
   * the documents behind it are dropped.
   *
   * @param characters the size of all that the two steps hold on to
   */
  <T> void add(long characters, Supplier<T> extraction, IOConsumer<T> writer) throws IOException {
    waiting.add(
        new Job<>(characters, CompletableFuture.supplyAsync(extraction, unstarted::add), writer));
    waitingCharacters += characters;
    charactersSinceWaking += characters;
    // A helper is no use for the document that this thread takes next.
    if (charactersSinceWaking >= CHARACTERS_PER_WAKING && waiting.size() > 1) {
      charactersSinceWaking = 0;
      wakeHelper();
    }
    writeAllBut(helpers > 0 ? MAX_DOCUMENTS : 0);
  }

  void writeAll() throws IOException {
    writeAllBut(0);
  }

  private void writeAllBut(int documents) throws IOException {
    try {
      while (waiting.size() > documents || waitingCharacters > MAX_CHARACTERS || isNextReady()) {
        Job<?> next = waiting.remove();
        waitingCharacters -= next.characters;
        while (!next.result.isDone() && runOne()) {
          // Someone else has the next document, or this was it.
        }
        next.write();
      }
    } catch (IOException | RuntimeException | Error e) {
      dropAll();
      throw e;
    }
  }

  private boolean isNextReady() {
    return !waiting.isEmpty() && waiting.element().result.isDone();
  }

  private boolean runOne() {
    Runnable extraction = unstarted.poll();
    if (extraction != null) {
      extraction.run();
    }
    return extraction != null;
  }

  private void wakeHelper() {
    if (idleHelpers.tryAcquire()) {
      try {
        threads.execute(this::help);
      } catch (RejectedExecutionException shuttingDown) {
        idleHelpers.release();
      }
    }
  }

  private void help() {
    try {
      while (runOne()) {
        // Until there is nothing left to start.
      }
    } finally {
      idleHelpers.release();
    }
  }

  private void dropAll() {
    unstarted.clear();
    waiting.clear();
    waitingCharacters = 0;
  }

  /** Drops what is unwritten, and waits for the helpers: they must not outlive the core. */
  @Override
  public void close() {
    dropAll();
    idleHelpers.acquireUninterruptibly(helpers);
    idleHelpers.release(helpers);
  }
}
