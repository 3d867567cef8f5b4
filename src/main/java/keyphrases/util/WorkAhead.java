package keyphrases.util;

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
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/**
 * Lets one thread write documents in their order while helpers extract from the next ones. Rather
 * than wait for a helper, that thread extracts too. Only it may call these methods.
 */
public final class WorkAhead implements Closeable {
  /**
   * How much may wait to be written.
   *
   * @param minDocuments how many may wait whatever their size
   */
  public record Limits(int minDocuments, int maxDocuments, long maxCharacters) {}

  /** Waking a helper for less text would cost more than it saves. */
  private static final long CHARACTERS_PER_WAKING = 4000;

  private final Executor threads;
  private final int helpers;
  private final Limits limits;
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

  public WorkAhead(Executor threads, int helpers, Limits limits) {
    this.threads = threads;
    this.helpers = helpers;
    this.limits = limits;
    idleHelpers = new Semaphore(helpers);
  }

  /**
   * Queues a document, and writes those that are ready or must make room. Once a step has thrown,
   * the documents behind it are dropped.
   *
   * @param characters the size of all that the two steps hold on to
   */
  public <T> void add(long characters, Supplier<T> extraction, IOConsumer<T> writer)
      throws IOException {
    waiting.add(
        new Job<>(characters, CompletableFuture.supplyAsync(extraction, unstarted::add), writer));
    waitingCharacters += characters;
    charactersSinceWaking += characters;
    // A helper is no use for the document that this thread takes next.
    if (charactersSinceWaking >= CHARACTERS_PER_WAKING && waiting.size() > 1) {
      charactersSinceWaking = 0;
      wakeHelper();
    }
    writeAllBut(helpers > 0 ? limits.maxDocuments : 0);
  }

  public void writeAll() throws IOException {
    writeAllBut(0);
  }

  private void writeAllBut(int documents) throws IOException {
    try {
      while (waiting.size() > documents || holdsTooMuchText() || isNextReady()) {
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

  private boolean holdsTooMuchText() {
    return waitingCharacters > limits.maxCharacters && waiting.size() > limits.minDocuments;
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

  /** Drops what is unwritten, and waits for the helpers: none outlives what it reads. */
  @Override
  public void close() {
    dropAll();
    idleHelpers.acquireUninterruptibly(helpers);
    idleHelpers.release(helpers);
  }
}
