package keyphrases.analysis.tagger;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keyphrases.analysis.Language;
import keyphrases.analysis.Word;
import keyphrases.language.Languages;
import keyphrases.resource.LanguageFiles;
import keyphrases.resource.Resource;
import keyphrases.resource.Resources;
import keyphrases.solr.SampleArchive;
import opennlp.tools.ml.model.MaxentModel;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Models give the same tags from our tables as from OpenNLP's own code. */
class TaggerTest {
  private static final Language ENGLISH = Languages.load("en", Resources.ofFileSystem());

  @ParameterizedTest
  @CsvSource({"en, 5000, 0.001", "de, 150, 0.01", "fr, 150, 0.01"})
  void agreesWithOpenNlp(String code, int leastTokens, double mostErrors) throws IOException {
    Resources resources = Resources.ofFileSystem();
    Language language = Languages.load(code, resources);
    POSModel model =
        new POSModel(resources.find(language.property("tagger")).orElseThrow().stream());
    POSTaggerME reference = new POSTaggerME(model, POSTagFormat.CUSTOM);
    int tokens = 0;
    int differences = 0;
    for (String text : texts(code)) {
      for (String sentence : text.split("(?<=[.?] )", -1)) {
        List<Word> words = language.words(sentence);
        List<String> found = language.tagNamesOf(words);
        String[] expected = reference.tag(words.stream().map(Word::text).toArray(String[]::new));
        for (int i = 0; i < expected.length; i++) {
          tokens++;
          differences += expected[i].equals(found.get(i)) ? 0 : 1;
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
    POSModel model = train("MAXENT", 1000, List.of(new POSSample(tokens, tags)));
    assertEquals(List.of(tags), tags(tagger(model), tokens));
  }

  /** Each learns the official model's tags of some sentences, and is tried on the others. */
  @ParameterizedTest
  @ValueSource(strings = {"MAXENT", "MAXENT_QN", "PERCEPTRON", "NAIVEBAYES"})
  void agreesWithAModelOfAnyTrainer(String algorithm) throws IOException {

    List<POSSample> samples = new ArrayList<>();
    for (String sentence : String.join(" ", texts("en")).split("(?<=[.?] )", -1)) {
      String[] tokens = ENGLISH.words(sentence).stream().map(Word::text).toArray(String[]::new);
      samples.add(
          new POSSample(
              tokens, ENGLISH.tagNamesOf(ENGLISH.words(sentence)).toArray(String[]::new)));
    }
    POSModel model = train(algorithm, 20, samples.subList(0, 150));
    Tagger tagger = tagger(model);
    int tokens = 0;
    int differences = 0;
    for (POSSample sample : samples.subList(150, samples.size())) {
      List<String> found = tags(tagger, sample.getSentence());
      for (int i = 0; i < found.size(); i++) {
        tokens++;
        differences += found.get(i).equals(bestAfter(model, sample, found.subList(0, i))) ? 0 : 1;
      }
    }
    assertTrue(tokens > 1000, tokens + " tokens");
    assertTrue(differences <= tokens * 0.002, differences + " of " + tokens + " tags differ");
  }

  /** OpenNLP's own choice for the next token, without its beam search. */
  private static String bestAfter(POSModel model, POSSample sample, List<String> before) {
    MaxentModel classifier = model.getArtifact("pos.model");
    String[] features =
        model
            .getFactory()
            .getPOSContextGenerator()
            .getContext(before.size(), sample.getSentence(), before.toArray(String[]::new), null);
    return classifier.getBestOutcome(classifier.eval(features));
  }

  private static POSModel train(String algorithm, int iterations, List<POSSample> samples)
      throws IOException {
    TrainingParameters parameters = TrainingParameters.defaultParams();
    parameters.put(TrainingParameters.ALGORITHM_PARAM, algorithm);
    parameters.put(TrainingParameters.CUTOFF_PARAM, 1);
    parameters.put(TrainingParameters.ITERATIONS_PARAM, iterations);
    return POSTaggerME.train(
        "en", ObjectStreamUtils.createObjectStream(samples), parameters, new POSTaggerFactory());
  }

  private static Tagger tagger(POSModel model) throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    model.serialize(archive);
    TagNames names =
        new TagNames(new LanguageFiles("en", Resources.ofFileSystem(), Optional::empty));
    return Tagger.read(new Resource("own.bin", archive.toByteArray()), names);
  }

  private static List<String> tags(Tagger tagger, String[] tokens) {
    return tagger.names(tokens, tagger::scores);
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
