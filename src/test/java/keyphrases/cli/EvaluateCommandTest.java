package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  private static final String LABELLED =
      """
      {"id":1,"text":"Radio frequencies near a wind turbine.","keyphrases":["radio frequencies","wind turbine","noise"]}
      {"id":2,"text":"The harbour is full.","keyphrases":["harbour"]}
      {"id":3,"text":"Nobody labelled this."}
      """;

  @TempDir Path folder;

  /** Scores two phrases for the first document, and none for the second. */
  private Cli evaluate(Object... options) throws IOException {
    Path found = folder.resolve("found.jsonl");
    Files.writeString(found, "{\"id\":\"1\",\"keyphrases\":[\"radio frequency\",\"turbine\"]}");
    List<Object> args = new ArrayList<>(List.of("evaluate", "--predictions", found, "-k", 2, "-"));
    args.addAll(List.of(options));
    return Cli.piping(LABELLED, args.toArray()).succeeded();
  }

  private double microRecall(Object... options) throws IOException {
    List<Object> args = new ArrayList<>(List.of(options));
    args.add("--format=jsonl");
    return evaluate(args.toArray()).json().get(0).at("/micro/recall").asDouble();
  }

  @Test
  void aWorkedExample() throws IOException {
    // One hit in 2 places of 3 labels, and none in 2 places of 1 label.
    evaluate()
        .printed(
            "2 documents with 4 labels, matched by stem",
            "2    25.0   16.7   20.0    25.0   25.0   25.0");
  }

  @Test
  void matchingByEmbeddingCountsAnotherWordForTheSameThing() throws IOException {
    Path found =
        Files.writeString(
            folder.resolve("other.jsonl"),
            "{\"id\":1,\"keyphrases\":[\"windmill\",\"tax\"]}\n{\"id\":2,\"keyphrases\":[\"harbor\"]}");
    String command = "evaluate - -k 2 --details --match embedding --similarity ";
    List<Object> args = new ArrayList<>(List.of("--predictions", found));
    args.addAll(0, List.of((command + "60").split(" ")));
    Cli.piping(LABELLED, args.toArray())
        .succeeded()
        .printed(
            "windmill = wind turbine\n", "harbor = harbour", "by embedding at a similarity of 60%");
    assertEquals(25, microRecall("--match", "embedding", "--similarity", 100));
  }

  @Test
  void aClusterIsScoredAgainstTheLabelsThatItsDocumentsShare() {
    String documents =
        """
        {"text":"A wind turbine.","keyphrases":["wind turbines","energy","blade"]}
        {"text":"Two wind turbines at sea.","keyphrases":["Wind turbine","energy"]}
        {"text":"The bird flu.","keyphrases":["bird flu"]}
        """;
    String command = "evaluate - -k 1 --details --by keyphrases --clusters 2";
    Cli.piping(documents, (Object[]) command.split(" "))
        .succeeded()
        .printed("1 clusters with 2 labels", "wind turbine = wind turbines", "100.0   50.0   66.7");
    Cli.piping(documents, (Object[]) (command + " --min-frequency 1").split(" "))
        .printed("2 clusters with 4 labels", "100.0   66.7   75.0");
    Cli.piping(documents, (Object[]) (command + " --min-frequency 3").split(" "))
        .failedWith("Lower --min-frequency");
    Cli.piping(documents, "evaluate", "-", "--min-frequency", 3).failedWith("need --clusters K");
  }

  @Test
  void waysToMatch() throws IOException {
    assertEquals(0, microRecall("--match", "exact"));
    assertEquals(25, microRecall("--match", "fuzzy"));
    assertEquals(25, microRecall("--similarity", "0.8"));
    assertEquals(0, microRecall("--similarity", "90%"));
    assertEquals(0, microRecall("--edit-distance", 2));
    assertEquals(50, microRecall("--edit-distance", 5));
    assertEquals(50, microRecall("--partial"));
    assertEquals(100.0 / 3, microRecall("--present"), 1e-4);
  }

  @Test
  void detailsSayWhetherAMissedLabelIsInTheText() throws IOException {
    evaluate("--details")
        .printed(
            """
            1  found.jsonl, k = 2
              hits                 radio frequency = radio frequencies
              missed, in the text  wind turbine
              missed, not in it    noise
              extras               turbine
            """);
    assertEquals(
        "[{\"label\":\"wind turbine\",\"inText\":true},{\"label\":\"noise\",\"inText\":false}]",
        evaluate("--details", "--format", "jsonl").json().get(0).path("misses").toString());
  }

  @Test
  void anAlgorithmScoresWhatExtractPrints() throws IOException {
    String printed =
        Cli.piping(LABELLED, "extract", "--algorithm=bm25", "--format=jsonl", "-").out();
    Path file = Files.writeString(folder.resolve("bm25.jsonl"), printed);
    List<JsonNode> rows =
        Cli.piping(
                LABELLED,
                "evaluate",
                "--algorithm=tfidf,bm25",
                "--predictions",
                file,
                "-k10",
                "--format=jsonl",
                "-")
            .succeeded()
            .json();
    assertEquals(
        List.of("tfidf", "bm25", "bm25.jsonl"),
        rows.stream().map(row -> row.path("algorithm").asText()).toList());
    assertTrue(rows.get(1).at("/macro/f1").asDouble() > 0);
    assertEquals(rows.get(1).path("macro"), rows.get(2).path("macro"));
  }

  @Test
  void withoutLabelsThereIsNoScore() {
    Cli.piping(LABELLED, "evaluate", "--labels", "tags", "-")
        .failedWith("No document has labels in 'tags'");
  }

  @Test
  void tellsOfCutOffsThatNoListOfPhrasesReaches() throws IOException {
    assertEquals("", evaluate().err());
    assertEquals(
        "The longest list of found.jsonl has a length of 2, so at k = 3, 15 the empty places count as wrong",
        evaluate("-k", "3,15").err().strip());
  }
}
