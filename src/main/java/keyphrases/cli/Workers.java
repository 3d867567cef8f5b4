package keyphrases.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.InputDocument;
import keyphrases.settings.Setting;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine.Option;

/** Works through documents on several threads, in bounded memory and in their order. */
final class Workers {
  private static final Setting<Integer> THREADS = Setting.integer("threads", 1, 1, 1024, "");

  /** In characters. Handing over headlines one by one would cost more than their extraction. */
  private static final int BATCH_WEIGHT = 1 << 16;

  private static final int DOCUMENT_WEIGHT = 256;
  private static final int WAITING_WEIGHT_PER_THREAD = 16 * BATCH_WEIGHT;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many documents to work on at once. Default: one for each core.")
  String count = String.valueOf(Runtime.getRuntime().availableProcessors());

  int threads() {
    return THREADS.parse("--threads", count);
  }

  /**
   * Runs {@code task} on the workers and {@code results} on this thread; closes {@code progress}.
   */
  <T> void map(
      Documents documents,
      Progress progress,
      Function<InputDocument, T> task,
      IOConsumer<T> results)
      throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads());
    try (progress) {
      Pipeline<T> pipeline = new Pipeline<>(pool, documents, progress, task, results);
      documents.forEach(pipeline::add);
      pipeline.finish();
    } finally {
      pool.shutdownNow();
    }
  }

  /** Runs a job whose parallel streams then keep to the chosen number of threads. */
  <T> T compute(Supplier<T> job) throws IOException {
    ForkJoinPool pool = new ForkJoinPool(threads());
    try {
      // A pool's own future would hand back a copy of an exception, without its message.
      return await(CompletableFuture.supplyAsync(job, pool));
    } finally {
      pool.shutdownNow();
    }
  }

  private static <T> T await(Future<T> future) throws IOException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw IOUtils.rethrowAlways(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted");
    }
  }

  private record Batch<T>(Future<List<T>> results, long weight) {}

  private final class Pipeline<T> {
    private final int threads = threads();
    private final ExecutorService pool;
    private final Documents documents;
    private final Progress progress;
    private final Function<InputDocument, T> task;
    private final IOConsumer<T> results;
    private final Queue<Batch<T>> waiting = new ArrayDeque<>();
    private long waitingWeight;
    private List<InputDocument> filling = new ArrayList<>();
    private long fillingWeight;
    private long done;

    Pipeline(
        ExecutorService pool,
        Documents documents,
        Progress progress,
        Function<InputDocument, T> task,
        IOConsumer<T> results) {
      this.pool = pool;
      this.documents = documents;
      this.progress = progress;
      this.task = task;
      this.results = results;
    }

    void add(InputDocument document) throws IOException {
      filling.add(document);
      fillingWeight += DOCUMENT_WEIGHT + document.article().length();
      if (fillingWeight >= BATCH_WEIGHT) {
        submit();
      }
      while (isFull() || (!waiting.isEmpty() && waiting.element().results().isDone())) {
        deliver();
      }
    }

    /** However long the documents are, every thread gets one. */
    private boolean isFull() {
      return waiting.size() > threads && waitingWeight > (long) threads * WAITING_WEIGHT_PER_THREAD;
    }

    void finish() throws IOException {
      submit();
      while (!waiting.isEmpty()) {
        deliver();
      }
    }

    private void submit() {
      List<InputDocument> batch = filling;
      waiting.add(new Batch<>(pool.submit(() -> batch.stream().map(task).toList()), fillingWeight));
      waitingWeight += fillingWeight;
      filling = new ArrayList<>();
      fillingWeight = 0;
    }

    private void deliver() throws IOException {
      Batch<T> batch = waiting.remove();
      waitingWeight -= batch.weight();
      for (T result : await(batch.results())) {
        results.accept(result);
        done++;
      }
      progress.update(done, documents.expectedCount());
    }
  }
}
