package keyphrases.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyphrases.Programs;

/**
 * The packaged command line, by the clock: the JVM's start, both passes and the output included.
 */
final class CommandPart implements Part {
  private static final String NEWS = "topics/allsides";

  @Override
  public void run(Run run) throws Exception {
    double maui =
        SpeedTrial.speeds(run, SpeedTrial.MAUI)[List.of(Genre.values()).indexOf(Genre.NEWS)];
    List<SetRecord> news = run.documents(NEWS);
    long words = SetRecord.words(news);
    Path small = Files.writeString(run.newFolder("command").resolve("a.txt"), news.get(0).text());
    Path large = run.data(NEWS + ".jsonl.gz");

    Table table =
        Table.start(
            "The command `extract`",
            "Input",
            "Seconds",
            "Words per second",
            "Against Maui on news");
    double[] millis = Timing.medianMillis(run.size(3, 9), i -> extract(small, 1, 1));
    table.row("One article", millis[0] / 1000, "", "");
    for (int threads = 1; threads <= 2; threads++) {
      int count = threads;
      double seconds = Timing.wallSeconds(() -> extract(large, count, news.size()));
      table.row(
          "%s articles, `--threads %d`".formatted(Table.text(news.size()), threads),
          seconds,
          words / seconds,
          Table.times(words / seconds / maui));
    }
  }

  private static void extract(Path input, int threads, int documents) throws Exception {
    String output =
        Programs.cli("extract", "--format=jsonl", "--threads=" + threads, input.toString());
    if (output.lines().count() != documents) {
      throw new IllegalStateException(output.lines().count() + " results, not " + documents);
    }
  }
}
