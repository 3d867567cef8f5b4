package keyphrases.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Article;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.rank.Rankings;
import keyphrases.settings.Algorithm;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
  private static final List<String> NOUNS =
      List.of(
          "ferry harbour museum glacier turbine orchard library bridge airport hospital stadium reservoir"
              .split(" ", -1));

  @TempDir Path folder;

  /** These editors always choose the last thing named, which no shipped model would. */
  private static List<LabelledArticle> examples(int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              List<String> nouns = new ArrayList<>(NOUNS);
              Collections.shuffle(nouns, random);
              String text = "There is the " + String.join(", the ", nouns.subList(0, 6)) + ".";
              return new LabelledArticle(Article.of("", text), List.of(nouns.get(5)));
            })
        .toList();
  }

  private static String fit(Algorithm algorithm, List<LabelledArticle> examples)
      throws IOException {
    StringWriter file = new StringWriter();
    new Trainer(Settings.DEFAULTS)
        .fit(algorithm, List.of(TrainingSet.of(examples)), done -> {})
        .write(file);
    return file.toString();
  }

  @ParameterizedTest
  @EnumSource(names = {"BOOSTED", "RANKSVM", "KEA"})
  void learnsTheEditorsHabit(Algorithm algorithm) throws IOException {
    Path model = Files.writeString(folder.resolve("own.model"), fit(algorithm, examples(150, 1)));
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(Settings.of(Map.of("model", model, "count", 1)));
    long hits =
        examples(50, 2).stream()
            .filter(
                one ->
                    Rankings.scores(extractor.extract(one.article(), WordStatistics.NONE))
                        .containsKey(one.labels().get(0)))
            .count();
    assertTrue(hits >= 45, hits + " of 50");
  }

  @Test
  void theSameExamplesGiveTheSameFile() throws IOException {
    assertEquals(fit(Algorithm.BOOSTED, examples(30, 1)), fit(Algorithm.BOOSTED, examples(30, 1)));
  }

  @Test
  void aModelForAnotherAlgorithmIsNotIgnored() throws IOException {
    Path model = Files.writeString(folder.resolve("own.model"), fit(Algorithm.KEA, examples(5, 1)));
    Settings settings = Settings.of(Map.of("model", model, "algorithm", "boosted"));
    Exception e = assertThrows(SettingException.class, () -> KeyphraseExtractor.create(settings));
    assertTrue(e.getMessage().contains("it is for kea"), e.getMessage());
  }

  @Test
  void aModelForAnotherLanguageServesTextsInThatLanguage() throws IOException {
    String german = fit(Algorithm.KEA, examples(5, 1)).replace("language\ten", "language\tde");
    Path model = Files.writeString(folder.resolve("own.model"), german);
    KeyphraseExtractor extractor = KeyphraseExtractor.create(Settings.of(Map.of("model", model)));
    String text = "Die Fähre liegt seit dem Morgen in dem neuen Hafen der Stadt.";
    assertEquals(extractor.with(Map.of("language", "de")).extract(text), extractor.extract(text));
    String english = "The ferry has been in the new harbour since the morning.";
    assertEquals(
        KeyphraseExtractor.create(Settings.DEFAULTS).extract(english), extractor.extract(english));
  }

  @Test
  void labelsThatNeverOccurAreRefused() {
    List<LabelledArticle> absent =
        List.of(new LabelledArticle(Article.of("", "A ferry and a bridge."), List.of("transport")));
    assertThrows(IllegalArgumentException.class, () -> fit(Algorithm.BOOSTED, absent));
  }

  @Test
  void knownPhrasesLiftAPhraseWithTheShippedModel() throws IOException {
    Path list = Files.writeString(folder.resolve("thesaurus.txt"), "Eel grass\n");
    KeyphraseExtractor plain = KeyphraseExtractor.create(Settings.DEFAULTS);
    Article article =
        Article.of("", "We study the algae, the eel grass and the sea urchins of a bay.");
    float before = Rankings.scores(plain.extract(article, WordStatistics.NONE)).get("eel grass");
    float after =
        Rankings.scores(
                plain.with(Map.of("knownPhrases", list)).extract(article, WordStatistics.NONE))
            .get("eel grass");
    assertTrue(after > before, before + " and then " + after);
  }
}
