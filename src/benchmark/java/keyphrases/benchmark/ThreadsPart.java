package keyphrases.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Settings;

/**
 * One extractor on two threads against one. On news that it has not seen, each odd text has the JIT
 * compiler redo some code, which takes a core of its own. A second pass shows the rest.
 */
final class ThreadsPart implements Part {
  private static final int BATCH = 250;

  @Override
  public void run(Run run) throws Exception {
    double[] speeds =
        Fork.numbers(
            List.of("-Xms2g", "-Xmx2g"), ThreadsPart.class, Genre.NEWS.index(run).toString());
    Table table =
        Table.start("Words of news per second", "Pass", "One thread", "Two threads", "Ratio");
    table.row("First", speeds[0], speeds[1], Table.times(speeds[1] / speeds[0]));
    table.row("Second", speeds[2], speeds[3], Table.times(speeds[3] / speeds[2]));
  }

  public static void main(String[] args) throws Exception {
    KeyphraseExtractor extractor = KeyphraseExtractor.create(Settings.DEFAULTS);
    WordStatistics statistics = SpeedTrial.statistics(Path.of(args[0]));
    ExecutorService[] pools = {Executors.newFixedThreadPool(1), Executors.newFixedThreadPool(2)};
    try (Run run = new Run()) {
      List<SetRecord> news = Genre.NEWS.documents(run);
      List<Callable<List<Keyphrase>>> jobs =
          news.stream()
              .<Callable<List<Keyphrase>>>map(
                  d -> () -> extractor.extract(d.article(), statistics).keyphrases())
              .toList();
      int seen = news.size() / 4 / BATCH * BATCH;
      Timing.repeatFor(run.size(8, 20), i -> finish(pools[i % 2], jobs.subList(0, seen)));

      for (int pass = 0; pass < 2; pass++) {
        double[] seconds = new double[2];
        long[] words = new long[2];
        for (int start = seen; start + BATCH <= jobs.size(); start += BATCH) {
          // In the order 1, 2, 2, 1, so that caches which keep filling favour neither.
          int which = (start / BATCH + 1) / 2 % 2;
          List<Callable<List<Keyphrase>>> batch = jobs.subList(start, start + BATCH);
          seconds[which] += Timing.wallSeconds(() -> finish(pools[which], batch));
          words[which] += SetRecord.words(news.subList(start, start + BATCH));
        }
        System.out.println(words[0] / seconds[0]);
        System.out.println(words[1] / seconds[1]);
      }
    } finally {
      List.of(pools).forEach(ExecutorService::shutdown);
    }
  }

  private static void finish(ExecutorService pool, List<Callable<List<Keyphrase>>> jobs)
      throws Exception {
    // Last first: the caller sleeps once, and does not compete for a core after every job.
    List<Future<List<Keyphrase>>> futures = jobs.stream().map(pool::submit).toList();
    for (int i = futures.size() - 1; i >= 0; i--) {
      futures.get(i).get();
    }
  }
}
