package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.cli.input.FileDocuments;
import keyphrases.cli.input.InputDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> NOUNS =
      List.of(
          ("harbour turbine bridge tunnel library museum factory hospital orchard canal airport"
                  + " vineyard stadium prison theatre castle market reservoir quarry bakery")
              .split(" "));

  @TempDir Path folder;

  /** Editors with an odd habit, which no shipped model has: they label the last thing named. */
  private static String archive(int size, long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < size; i++) {
      List<String> nouns = new ArrayList<>(NOUNS);
      Collections.shuffle(nouns, random);
      String text = "We saw the " + String.join(". We saw the ", nouns) + ".";
      List<String> tags = List.of(nouns.get(nouns.size() - 1), "sightseeing");
      lines
          .append(JSON.writeValueAsString(Map.of("id", i, "text", text, "tags", tags)))
          .append('\n');
    }
    return lines.toString();
  }

  private Cli train(String input, Object... options) {
    List<Object> args =
        new ArrayList<>(List.of("train", "--output", folder.resolve("new.model"), "-"));
    args.addAll(List.of(options));
    return Cli.piping(input, args.toArray());
  }

  private static double macroRecall(Cli run, String row) {
    Matcher cells = Pattern.compile(row + " +10 +\\S+ +(\\S+)").matcher(run.out());
    assertTrue(cells.find(), run.out());
    return Double.parseDouble(cells.group(1));
  }

  @Test
  void learnsTheEditorsHabit() throws IOException {
    Cli run =
        train(archive(90, 1), "--labels", "tags")
            .succeeded()
            .printed(
                "90 labelled documents in 'en'", "180 labels, of which 90 (50.0%) occur", "3-fold");
    assertEquals(50, macroRecall(run, "new boosted"));
    assertTrue(macroRecall(run, "shipped boosted") < 40, run.out());

    JsonNode unseen =
        Cli.piping(
                archive(20, 2),
                "evaluate",
                "--model",
                folder.resolve("new.model"),
                "--labels=tags",
                "-k1",
                "--format=jsonl",
                "-")
            .succeeded()
            .json()
            .get(0);
    assertEquals(100, unseen.at("/macro/precision").asDouble());
  }

  @Test
  void theSameSampleGivesTheSameModelOnAnyNumberOfThreads() throws IOException {
    List<String> models = new ArrayList<>();
    for (int threads : new int[] {1, 3}) {
      train(
              archive(60, 1),
              "--labels=tags",
              "--algorithm=kea",
              "--folds=0",
              "--max-documents=40",
              "--threads",
              threads)
          .succeeded()
          .printed("40 labelled documents in 'en', sampled from 60", "not cross-validated");
      models.add(Files.readString(folder.resolve("new.model")));
    }
    assertEquals(models.get(0), models.get(1));
  }

  @Test
  void refusesThePluginsOwnOutput() throws IOException {
    train("{\"text\":\"A harbour.\",\"keyphrases\":[\"harbour\"],\"keyphrase_stamp\":\"1\"}")
        .failedWith("own output", "--labels");
    train(
            "{\"text\":\"A harbour.\",\"sm_keyphrases\":[\"harbour\"],\"fm_keyphrase_scores\":[1]}",
            "--labels=sm_keyphrases")
        .failedWith("own output");
    train("{\"text\":\"A harbour.\",\"keyphrases\":[{\"phrase\":\"harbour\",\"score\":1}]}")
        .failedWith("own output");

    List<InputDocument> articles = FileDocuments.of(Path.of("test-index")).toList();
    List<JsonNode> results = Cli.run("extract", "--format=jsonl", "test-index").json();
    StringBuilder stripped = new StringBuilder();
    for (int i = 0; i < articles.size(); i++) {
      InputDocument article = articles.get(i);
      List<String> phrases = results.get(i).findValuesAsText("phrase");
      stripped.append(
          JSON.writeValueAsString(
              Map.of("title", article.title(), "text", article.text(), "keyphrases", phrases)));
    }
    train(stripped.toString()).failedWith("seem to be the plugin's own output");
    train(stripped.toString(), "--algorithm=kea").failedWith("seem to be the plugin's own output");
    assertFalse(Files.exists(folder.resolve("new.model")));
  }

  @Test
  void whatCannotBeLearnedIsExplained() throws IOException {
    train(archive(5, 1)).failedWith("No document has labels in 'keyphrases'");
    train(archive(5, 1), "--algorithm", "tfidf").failedWith("boosted, ranksvm or kea");
    train("{\"text\":\"A harbour.\",\"keyphrases\":[\"fishing\"]}")
        .failedWith("nothing to learn from");
  }

  @Test
  void labelsThatOccurButTeachNothingAreNotCalledMissing() {
    train(
            "{\"title\":\"Tenants back rent control\",\"text\":\"...\",\"keyphrases\":[\"rent control\"]}")
        .printed("(100.0%) occur in their text")
        .failedWith("A label that occurs is not enough", "full text: this fit had 1");
  }
}
