package keyphrases.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keyphrases.solr.SampleArchive;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSSample;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerFactory;
import opennlp.tools.postag.POSTaggerME;
import opennlp.tools.util.ObjectStreamUtils;
import opennlp.tools.util.TrainingParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The official models give the same tags from our tables as from OpenNLP's own code. */
class TaggerTest {
  @ParameterizedTest
  @CsvSource({"en, 5000, 0.001", "de, 150, 0.01", "fr, 150, 0.01"})
  void agreesWithOpenNlp(String code, int leastTokens, double mostErrors) throws IOException {
    Resources resources = Resources.ofFileSystem();
    Language language = Language.load(code, resources);
    POSModel model =
        new POSModel(resources.find(language.property("tagger")).orElseThrow().stream());
    POSTaggerME reference = new POSTaggerME(model, POSTagFormat.CUSTOM);
    Tagger tagger = PartOfSpeechFilter.taggerOf(language);
    int tokens = 0;
    int differences = 0;
    for (String text : texts(code)) {
      for (String sentence : text.split("(?<=[.?] )", -1)) {
        Word[] words = language.words(sentence).toArray(Word[]::new);
        byte[] outcomes = new byte[words.length];
        tagger.tag(words, 0, words.length, outcomes);
        String[] expected =
            reference.tag(List.of(words).stream().map(Word::text).toArray(String[]::new));
        for (int i = 0; i < words.length; i++) {
          tokens++;
          differences += expected[i].equals(tagger.name(outcomes[i])) ? 0 : 1;
        }
      }
    }
    assertTrue(tokens > leastTokens, tokens + " tokens");
    // The tables round their weights, and skip hopeless tags.
    assertTrue(differences <= tokens * mostErrors, differences + " of " + tokens + " tags differ");
  }

  /** With three tags most lanes are empty. */
  @Test
  void agreesWithAModelOfFewTags() throws IOException {
    String[] tokens = {"the", "ferry", "sails", "the", "crew", "sleeps"};
    String[] tags = {"DET", "NOUN", "VERB", "DET", "NOUN", "VERB"};
    TrainingParameters parameters = TrainingParameters.defaultParams();
    parameters.put(TrainingParameters.CUTOFF_PARAM, 1);
    parameters.put(TrainingParameters.ITERATIONS_PARAM, 1000);
    POSModel model =
        POSTaggerME.train(
            "en",
            ObjectStreamUtils.createObjectStream(new POSSample(tokens, tags)),
            parameters,
            new POSTaggerFactory());
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    model.serialize(archive);
    Language english = Language.load("en", Resources.ofFileSystem());
    Tagger tagger = Tagger.read(new Resource("few.bin", archive.toByteArray()), english.tagNames());
    // Not the cached words, which hold the English tagger's scores.
    Word[] words =
        Arrays.stream(tokens).map(token -> new Word(english, token, false, 0)).toArray(Word[]::new);
    byte[] outcomes = new byte[words.length];
    tagger.tag(words, 0, words.length, outcomes);
    assertEquals(
        List.of(tags),
        IntStream.range(0, words.length).mapToObj(i -> tagger.name(outcomes[i])).toList());
  }

  private static List<String> texts(String code) throws IOException {
    try (InputStream in =
        code.equals("en")
            ? Files.newInputStream(SampleArchive.FILE)
            : Language.class.getResourceAsStream("/keyphrases/extract/languages.jsonl")) {
      return new ObjectMapper()
          .readerFor(JsonNode.class).<JsonNode>readValues(in).readAll().stream()
              .filter(one -> one.path("lang").asText("en").equals(code))
              .map(one -> one.get("text").asText())
              .toList();
    }
  }
}
