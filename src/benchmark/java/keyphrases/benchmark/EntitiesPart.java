package keyphrases.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyphrases.cli.input.TextFile;
import keyphrases.entity.EntityTypes;
import keyphrases.entity.NameFinders;
import keyphrases.extract.Article;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;
import keyphrases.train.entity.EntityScores;
import keyphrases.train.entity.IobFile;
import keyphrases.train.entity.LabelledText;
import keyphrases.train.entity.LabelledText.Name;
import opennlp.tools.namefind.NameFinderME;
import opennlp.tools.namefind.NameSample;
import opennlp.tools.util.Span;

/**
 * The shipped models beside OpenNLP's name finder, with its default features. Each is timed on one
 * pass over the scored file, after a warm-up on training text. Our time includes splitting and
 * tagging the text; OpenNLP is handed the corpus's tokens.
 */
final class EntitiesPart implements Part {
  private record Task(String scored, String language, String model, List<String> training) {}

  private static final List<Task> TASKS =
      List.of(
          new Task(
              "en-uner-ewt.test", "en", "general", List.of("en-ewt-nner.train", "en-wikigold.all")),
          new Task("de-germeval2014.dev", "de", "general", List.of("de-germeval2014.train")),
          new Task("bio-bc5cdr.test", "en", "biomedical", List.of("bio-bc5cdr.train")));

  /** Makes for a poor model that is quick to train, and no slower to run. */
  private static final int QUICK_SENTENCES = 300;

  @Override
  public void run(Run run) throws Exception {
    Table table =
        Table.start(
            "Named entities",
            "File",
            "F1",
            "OpenNLP's F1",
            "Tokens per CPU-second",
            "OpenNLP's",
            "Speed");
    for (Task task : TASKS) {
      List<IobFile.Sentence> training = new ArrayList<>();
      for (String name : task.training) {
        training.addAll(read(run, name).sentences());
      }
      IobFile scored = read(run, task.scored);
      Result ours = ours(run, task, new IobFile(training), scored);
      Result peer = openNlp(run, task, training, scored);
      int tokens = scored.sentences().stream().mapToInt(each -> each.tokens().size()).sum();
      table.row(
          task.scored,
          ours.f1,
          run.quick() ? "" : peer.f1,
          tokens / ours.seconds,
          tokens / peer.seconds,
          Table.times(peer.seconds / ours.seconds));
    }
  }

  private record Result(double f1, double seconds) {
    Result(EntityScores scores, double seconds) {
      this(100 * scores.all().score().f1(), seconds);
      if (scores.all().hits() == 0) {
        throw new IllegalStateException("No entity was found");
      }
    }
  }

  private static IobFile read(Run run, String name) throws IOException {
    EntityTypes types = new EntityTypes(Resources.ofFileSystem(), Map.of());
    return TextFile.parse(
        run.data("ner/" + name + ".tsv.gz"), UTF_8, in -> IobFile.read(name, in, types));
  }

  private static Result ours(Run run, Task task, IobFile warmUp, IobFile scored) throws Exception {
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(
            Settings.of(Map.of("language", task.language, "entityModels", task.model)));
    List<LabelledText> known = warmUp.texts();
    Timing.repeatFor(
        run.size(3, 15),
        i -> extractor.entities(Article.of("", known.get(i % known.size()).text())));
    List<LabelledText> texts = scored.texts();
    double seconds =
        Timing.cpuSeconds(
            () -> texts.forEach(one -> extractor.entities(Article.of("", one.text()))));
    return new Result(EntityScores.of(extractor, texts), seconds);
  }

  private static Result openNlp(Run run, Task task, List<IobFile.Sentence> training, IobFile scored)
      throws Exception {
    List<NameSample> samples = training.stream().map(EntitiesPart::sample).toList();
    List<NameSample> used = samples.subList(0, run.size(QUICK_SENTENCES, samples.size()));
    NameFinderME finder = new NameFinderME(NameFinders.train(task.language, used));
    Timing.repeatFor(
        run.size(2, 15), i -> find(finder, samples.get(i % samples.size()).getSentence()));
    List<String[]> sentences =
        scored.sentences().stream().map(each -> each.tokens().toArray(String[]::new)).toList();
    double seconds = Timing.cpuSeconds(() -> sentences.forEach(tokens -> find(finder, tokens)));
    // Here a name's ends count tokens.
    List<LabelledText> texts =
        scored.sentences().stream()
            .map(each -> new LabelledText(String.join(" ", each.tokens()), each.names()))
            .toList();
    return new Result(
        new EntityScores(texts, text -> find(finder, text.text().split(" ", -1))), seconds);
  }

  private static NameSample sample(IobFile.Sentence sentence) {
    return new NameSample(
        sentence.tokens().toArray(String[]::new),
        sentence.names().stream()
            .map(name -> new Span(name.start(), name.end(), name.type()))
            .toArray(Span[]::new),
        true);
  }

  private static List<Name> find(NameFinderME finder, String[] tokens) {
    finder.clearAdaptiveData();
    return Stream.of(finder.find(tokens))
        .map(span -> new Name(span.getStart(), span.getEnd(), span.getType()))
        .toList();
  }
}
