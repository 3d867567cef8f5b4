package keyphrases.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Article;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Settings;

/** Shows that the caches are bounded: every document brings three words that none had before. */
final class HeapPart implements Part {
  private static final int READINGS = 5;

  @Override
  public void run(Run run) throws Exception {
    int step = run.size(200_000, 1_000_000) / READINGS;
    double[] megabytes =
        Fork.numbers(
            List.of("-Xmx512m", "-XX:+UseSerialGC"),
            HeapPart.class,
            Genre.NEWS.index(run).toString(),
            Integer.toString(step));
    Table table = Table.start("Heap, with ever new words", "Documents", "Live heap, MB");
    for (int i = 0; i < megabytes.length; i++) {
      table.row(Table.text((i + 1) * step), megabytes[i]);
    }
  }

  public static void main(String[] args) throws Exception {
    KeyphraseExtractor extractor = KeyphraseExtractor.create(Settings.DEFAULTS);
    WordStatistics statistics = SpeedTrial.statistics(Path.of(args[0]));
    int step = Integer.parseInt(args[1]);
    Random random = new Random(1);
    for (int reading = 0; reading < READINGS; reading++) {
      for (int i = 0; i < step; i++) {
        String text =
            "The %s market sells %s and a cheap %s."
                .formatted(newWord(random), newWord(random), newWord(random));
        extractor.extract(Article.of("Market report", text), statistics);
      }
      System.out.println(Timing.liveHeapMegabytes());
    }
    // Unless they are used again, the last reading may leave their caches out.
    extractor.extract(Article.of("Market report", ""), statistics);
  }

  private static String newWord(Random random) {
    return new String(random.ints(10, 'a', 'z' + 1).toArray(), 0, 10);
  }
}
