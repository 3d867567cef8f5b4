package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.cli.option.SettingOptions;
import keyphrases.cli.output.Progress;
import keyphrases.cli.output.Terminal;
import keyphrases.settings.Settings;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractCommandTest {
  private static final String TEXT =
      "The turbines are near the turbines, and far from the harbour.";
  private static final String COMMON = "Engineers inspected turbines.";

  @TempDir Path folder;

  @Test
  void aVocabularyThatMatchesNothingIsNamed() throws IOException {
    Path list = Files.writeString(folder.resolve("terms.txt"), "turbine 101\nharbour 102\n");
    String message = Cli.piping(TEXT, "extract", "--vocabulary", list, "-").succeeded().err();
    assertTrue(message.contains("No entry of " + list), message);
    Files.writeString(list, "turbine\nquay\n");
    assertEquals("", Cli.piping(TEXT, "extract", "--vocabulary", list, "-").succeeded().err());
  }

  private static String line(Object id, String text) {
    return "{\"id\":\"" + id + "\",\"text\":\"" + text + "\"}\n";
  }

  /** The best phrase of the first document, by a ranker that goes by rarity alone. */
  private static String best(String input, Object... options) throws IOException {
    List<Object> args =
        new ArrayList<>(
            List.of(
                "extract",
                "--format",
                "jsonl",
                "--algorithm",
                "tfidf",
                "--background-weight",
                1,
                "-"));
    args.addAll(List.of(options));
    return Cli.piping(input, args.toArray())
        .succeeded()
        .json()
        .get(0)
        .at("/keyphrases/0/phrase")
        .asText();
  }

  private Path index() throws IOException {
    try (Directory directory = FSDirectory.open(folder.resolve("index"));
        Analyzer stemming = new EnglishAnalyzer();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(stemming))) {
      for (int i = 0; i < 100; i++) {
        writer.addDocument(List.of(new TextField("body", COMMON, Field.Store.YES)));
      }
    }
    return folder.resolve("index");
  }

  @Test
  void resultsComeInInputOrderOnAnyNumberOfThreads() throws IOException {
    String input =
        IntStream.range(0, 600)
            .mapToObj(
                i ->
                    line(
                        i,
                        (TEXT + " ").repeat(i % 50 == 0 ? 500 : 1) + "Berth B" + i + " is free."))
            .collect(Collectors.joining());
    Cli one = Cli.piping(input, "extract", "--format", "jsonl", "--threads", 1, "-").succeeded();
    Cli many = Cli.piping(input, "extract", "--format", "jsonl", "--threads", 4, "-").succeeded();
    assertEquals(one.out(), many.out());
    assertEquals(
        IntStream.range(0, 600).boxed().toList(),
        many.json().stream().map(result -> result.path("id").asInt()).toList());
  }

  /** On several threads, the texts around the millionth word overtake the slow one before them. */
  @Test
  void pastAMillionWordsTheCountsDoNotDependOnThreads() throws IOException {
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 1_100_000; i += 1000) {
      input.append(
          line(
              i,
              IntStream.range(i, i + 1000)
                  .mapToObj(n -> "w" + n)
                  .collect(Collectors.joining(" "))));
      input.append(i == 995_000 ? line("slower", "ferry ".repeat(800_000)) : "");
    }
    List<String> counts = new ArrayList<>();
    for (int threads : new int[] {1, 4}) {
      Path file = folder.resolve("statistics.tsv");
      Cli.piping(input.toString(), "statistics", "--threads", threads, "--output", file, "-")
          .succeeded();
      counts.add(Files.readString(file));
    }
    assertEquals(-1, Arrays.mismatch(counts.get(0).toCharArray(), counts.get(1).toCharArray()));
    assertTrue(counts.get(0).lines().count() < 1_000_000);
  }

  @Test
  void theInputsAreTheReferenceCorpus() throws IOException {
    String input = line(0, TEXT) + line(1, COMMON).repeat(100);
    assertEquals("harbour", best(input));
    assertEquals("turbine", best(input, "--statistics", "none"));
  }

  @Test
  void aStemmedIndexIsLookedUpByStems() throws IOException {
    Path index = index();
    assertEquals("harbour", best(line(0, TEXT), "--index", index, "--index-field", "body"));
    assertEquals(
        "turbine",
        best(
            line(0, TEXT),
            "--index",
            index,
            "--index-field",
            "body",
            "--index-analyzer",
            "standard,lowercase"));
    Cli.piping(TEXT, "extract", "--index", index, "-")
        .failedWith("no indexed field 'text'; there are body");
    Cli.piping(TEXT, "extract", "--index", folder.resolve("typo"), "-")
        .failedWith("no Lucene index");
    assertFalse(Files.exists(folder.resolve("typo")));
  }

  @Test
  void anExportedStatisticsFileServesInPlaceOfItsIndex() throws IOException {
    Path file = folder.resolve("statistics.tsv");
    Cli.run("statistics", "--output", file, "--text", "body", index())
        .succeeded()
        .printed("100 of 100");
    assertEquals("harbour", best(line(0, TEXT), "--statistics", file));
    Cli.run("statistics", "--output", file, file).failedWith("would overwrite an input");
  }

  @Test
  void everySettingIsAnOption() throws IOException {
    Cli help = Cli.run("extract", "--help").succeeded();
    Settings.EXTRACTOR.forEach(setting -> help.printed(SettingOptions.optionName(setting)));
    String marked = line(0, "<turbine>The harbour</turbine>");
    assertEquals("harbour", best(marked, "--html"));
    assertEquals("turbine", best(marked, "--no-html"));
    assertEquals("turbine", best(marked, "--html=false"));
    Cli bad =
        Cli.piping(TEXT, "extract", "--max-words", 0, "-")
            .failedWith("'0' for --max-words", "1 to 16");
    assertEquals(2, bad.status());
    Cli.piping(TEXT, "extract", "--count", "", "-").failedWith("count");
  }

  @Test
  void aTextPastTheLimitIsNamedAndTheRestGoOn() throws IOException {
    String input = line(1, TEXT) + line(2, "The harbour");
    Cli run = Cli.piping(input, "extract", "--format", "jsonl", "--max-text-length", 20, "-");
    List<JsonNode> results = run.failedWith("stdin, line 1", "maxTextLength allows 20").json();
    assertTrue(results.get(0).has("error"));
    assertEquals("harbour", results.get(1).at("/keyphrases/0/phrase").asText());
  }

  @Test
  void badInputStopsTheRunBeforeItsFirstResult() {
    Cli run = Cli.piping(line(1, TEXT).repeat(500) + "{", "extract", "-").failedWith("line 501");
    assertEquals("", run.out());
  }

  @Test
  void anIdCannotSteerTheTerminal() {
    Cli.piping(line("a\\u001b[2Jb", TEXT), "extract", "-")
        .succeeded()
        .printed("a [2Jb\n", "  turbine\n");
  }

  @Test
  void aFullDiskIsAnError() throws IOException {
    OutputStream full = OutputStream.nullOutputStream();
    full.close();
    String file = Files.writeString(folder.resolve("a.txt"), TEXT).toString();
    Terminal terminal =
        Terminal.of(InputStream.nullInputStream(), full, OutputStream.nullOutputStream(), Map.of());
    assertEquals(1, Main.run(terminal, "extract", file));
  }

  @Test
  void aSlowTaskGetsABar() throws InterruptedException {
    StringWriter screen = new StringWriter();
    try (Progress progress = Progress.on(new PrintWriter(screen), "Counting")) {
      Thread.sleep(600);
      progress.update(1, 4);
      progress.update(4, 4);
    }
    assertTrue(screen.toString().contains("Counting 100%"), screen.toString());
  }
}
