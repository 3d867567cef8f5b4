package keyphrases.benchmark;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.corpus.WordStatistics;
import keyphrases.settings.Settings;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;

/** The time for one text, from a headline to a book, through each interface. Caches are warm. */
final class LengthsPart implements Part {
  private static final int PAPERS_IN_A_BOOK = 15;
  private static final int TEXTS = 8;

  private SpeedTrial.Subject java;
  private SpeedTrial.Subject filter;
  private TestCollection core;

  @Override
  public void run(Run run) throws Exception {
    WordStatistics statistics = SpeedTrial.statistics(Genre.NEWS.index(run));
    java = SpeedTrial.extractor(Settings.DEFAULTS, statistics);
    filter = SpeedTrial.tokenFilter(statistics);
    core = Archive.solr(run).create("lengths", new TestConfig());
    List<SetRecord> news = run.documents("topics/allsides", 1000);
    Archive.load(core, news);
    List<SetRecord> papers = Genre.PAPERS.documents(run);

    Table table =
        Table.start(
            "Milliseconds for one text",
            "Text",
            "Words",
            "Java",
            "Token filter",
            "Posted to `/keyphrases`",
            "Posted to `/update`");
    List<SetRecord> headlines = news.stream().map(d -> text(d.id(), d.title())).toList();
    List<SetRecord> books = IntStream.range(0, TEXTS).mapToObj(i -> book(i, papers)).toList();
    table.row("Headline", measure(headlines, run.size(500, 3000)));
    table.row("Article", measure(news, run.size(200, 1000)));
    table.row("Paper", measure(papers, run.size(24, 200)));
    table.row("Book", measure(books, run.size(4, 16)));
  }

  private static SetRecord book(int number, List<SetRecord> papers) {
    return text(
        "book-" + number,
        papers.stream()
            .skip((long) number * PAPERS_IN_A_BOOK)
            .limit(PAPERS_IN_A_BOOK)
            .map(SetRecord::wholeText)
            .collect(Collectors.joining("\n\n")));
  }

  private static SetRecord text(String id, String text) {
    return new SetRecord(id, "", text, null, null, null);
  }

  private Object[] measure(List<SetRecord> all, int rounds) throws Exception {
    List<SetRecord> texts = all.subList(0, Math.min(TEXTS, rounds));
    int count = texts.size();
    List<String> updates = texts.stream().map(text -> Archive.json(List.of(text))).toList();
    double[] millis =
        Timing.medianMillis(
            rounds,
            i -> java.extract(texts.get(i % count)),
            i -> filter.extract(texts.get(i % count)),
            i -> core.post("/keyphrases", "text/plain", texts.get(i % count).wholeText()),
            i -> Archive.update(core, updates.get(i % count)));
    double words =
        Timing.median(texts.stream().mapToDouble(d -> SetRecord.words(List.of(d))).toArray());
    return new Object[] {(long) words, millis[0], millis[1], millis[2], millis[3]};
  }
}
