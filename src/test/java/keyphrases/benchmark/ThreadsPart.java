package keyphrases.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Extraction;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Settings;

/** One extractor on two threads against one, on news that it has not seen. */
final class ThreadsPart implements Part {
  private static final int BATCH = 250;

  @Override
  public void run(Run run) throws Exception {
    double[] speeds =
        Fork.numbers(
            List.of("-Xms2g", "-Xmx2g"), ThreadsPart.class, Genre.NEWS.index(run).toString());
    Table table = Table.start("Threads, on news", "Threads", "Words per second", "Against one");
    table.row("1", speeds[0], Table.times(1));
    table.row("2", speeds[1], Table.times(speeds[1] / speeds[0]));
  }

  public static void main(String[] args) throws Exception {
    KeyphraseExtractor extractor = KeyphraseExtractor.create(Settings.DEFAULTS);
    WordStatistics statistics = Trial.statistics(Path.of(args[0]));
    ExecutorService[] pools = {Executors.newFixedThreadPool(1), Executors.newFixedThreadPool(2)};
    try (Run run = new Run()) {
      List<Document> news = Genre.NEWS.documents(run);
      List<Callable<Extraction>> jobs =
          news.stream()
              .<Callable<Extraction>>map(d -> () -> extractor.extract(d.article(), statistics))
              .toList();
      int seen = news.size() / 4 / BATCH * BATCH;
      Timing.repeatFor(run.size(8, 20), i -> finish(pools[i % 2], jobs.subList(0, seen)));

      double[] seconds = new double[2];
      long[] words = new long[2];
      for (int start = seen; start + BATCH <= jobs.size(); start += BATCH) {
        // In the order 1, 2, 2, 1, so that caches which keep filling favour neither.
        int which = (start / BATCH + 1) / 2 % 2;
        List<Callable<Extraction>> batch = jobs.subList(start, start + BATCH);
        // Each odd text has the compiler redo some code, which would take the second core.
        Timing.awaitIdleCompiler();
        seconds[which] += Timing.wallSeconds(() -> finish(pools[which], batch));
        words[which] += Document.words(news.subList(start, start + BATCH));
      }
      System.out.println(words[0] / seconds[0]);
      System.out.println(words[1] / seconds[1]);
    } finally {
      List.of(pools).forEach(ExecutorService::shutdown);
    }
  }

  private static void finish(ExecutorService pool, List<Callable<Extraction>> jobs)
      throws Exception {
    // Last first: the caller sleeps once, and does not compete for a core after every job.
    List<Future<Extraction>> futures = jobs.stream().map(pool::submit).toList();
    for (int i = futures.size() - 1; i >= 0; i--) {
      futures.get(i).get();
    }
  }
}
