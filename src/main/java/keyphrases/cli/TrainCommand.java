package keyphrases.cli;

import static keyphrases.settings.ExtractionSettings.ALGORITHM;
import static keyphrases.settings.ExtractionSettings.COUNT;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;
import static keyphrases.settings.ModelSettings.MODEL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.DoubleConsumer;
import keyphrases.analysis.LanguageCodes;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.InputDocument;
import keyphrases.corpus.WordStatistics;
import keyphrases.evaluate.Comparison;
import keyphrases.evaluate.Labels;
import keyphrases.evaluate.NearMatch;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.rank.learned.Model;
import keyphrases.settings.Algorithm;
import keyphrases.settings.Setting;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import keyphrases.train.LabelledArticle;
import keyphrases.train.Trainer;
import keyphrases.train.TrainingSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(description = "Fit a model on the documents' own labels.")
final class TrainCommand implements Callable<Integer> {
  private static final Setting<Integer> FOLDS = Setting.integer("--folds", 3, 0, 20, "");
  private static final Setting<Integer> MAX_DOCUMENTS =
      Setting.integer("--max-documents", 10_000, 1, Integer.MAX_VALUE, "");
  private static final int K = 10;
  private static final int STEPS_PER_FIT = 100;

  @ParentCommand Main main;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      required = true,
      description = "Where to write the model.")
  Path output;

  @Option(
      names = "--algorithm",
      paramLabel = "A",
      description = "boosted (the default), ranksvm or kea.")
  String algorithmName = Setting.nameOf(Algorithm.BOOSTED);

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "The folds of cross-validation; 0 for none. Default: 3.")
  String foldCount = FOLDS.defaultValue();

  @Option(
      names = "--max-documents",
      paramLabel = "N",
      description = "Learn from a sample of at most this many. Default: 10000.")
  String maxDocuments = MAX_DOCUMENTS.defaultValue();

  @Option(
      names = "--trust-labels",
      description = "Train although the labels are nearly what the shipped model gives.")
  boolean trustLabels;

  @Mixin LabelOptions labels;
  @Mixin InputOptions input;
  @Mixin Workers workers;
  @Mixin SettingOptions options = SettingOptions.extractor(ALGORITHM, MODEL, COUNT);

  private final ScoreTable table = new ScoreTable();

  @Override
  public Integer call() throws IOException {
    Algorithm algorithm = ALGORITHM.parse("--algorithm", algorithmName);
    int folds = FOLDS.parse(foldCount);
    if (!Model.ALGORITHMS.contains(algorithm)) {
      throw new SettingException(
          "--algorithm", algorithmName, "boosted, ranksvm or kea, which learn");
    } else if (folds == 1) {
      throw new SettingException("--folds", foldCount, "0, or from 2 to 20");
    }
    OutputFile file = new OutputFile(output, input.inputs);
    Settings settings = input.settings(options, main.terminal()).with(ALGORITHM, algorithm);
    LabelledSample sample;
    KeyphraseExtractor shipped;
    WordStatistics statistics;
    try (Documents documents = input.open(main.terminal())) {
      sample =
          LabelledSample.of(
              documents, labels, language(settings, documents), MAX_DOCUMENTS.parse(maxDocuments));
      shipped = KeyphraseExtractor.create(settings.with(LANGUAGE, sample.language()));
      statistics = ReferenceCorpus.count(documents, shipped, workers, main.progress("Counting"));
    }
    main.terminal().report(sample.describe());
    inspect(sample, shipped, statistics);

    CrossValidation validation = new CrossValidation(sample.documents(), folds);
    file.write(fitAndValidate(sample, validation, shipped, statistics)::write);
    main.terminal()
        .report(
            validation.size() == 0
                ? "\nThe new model was not cross-validated.\n"
                : "\nThe new model's score is by %d-fold cross-validation.\n"
                    .formatted(validation.size()));
    table.print(main.terminal(), OutputFormat.TABLE);
    main.terminal()
        .report("\nWrote " + output + ", fitted on all these documents. Use it with --model.");
    return ExitCode.OK;
  }

  private String language(Settings settings, Documents documents) throws IOException {
    String language = settings.get(LANGUAGE);
    if (language.contains(",")) {
      throw new SettingException("--language", language, "one language: a model is for one");
    }
    String code = LanguageCodes.of(language);
    return settings.isSet(LANGUAGE)
        ? code
        : LabelledSample.commonestLanguage(documents, labels, code);
  }

  /** Says what there is to learn from, and scores the model to beat: the shipped default. */
  private void inspect(
      LabelledSample sample, KeyphraseExtractor extractor, WordStatistics statistics)
      throws IOException {
    String usual = ALGORITHM.defaultValue();
    Contender shipped =
        Contender.of(
            "shipped " + usual, extractor.with(Map.of(ALGORITHM.name(), usual)), statistics, K);
    record Result(Labels all, Labels present, List<String> ranking) {}
    long[] counts = new long[2];
    Echoes echoes = new Echoes();
    workers.map(
        Documents.of(sample.documents()),
        main.progress("Scoring"),
        document -> {
          Labels all = labelsOf(document, sample);
          return new Result(
              all, all.presentIn(document.texts()), shipped.rankings().apply(document).apply(K));
        },
        result -> {
          counts[0] += result.all().size();
          counts[1] += result.present().size();
          echoes.add(result.all().phrases(), result.ranking());
          table.add(shipped.name(), result.all().compare(result.ranking(), K, NearMatch.NEVER));
        });
    String share = String.format(Locale.ROOT, "%.1f%%", 100.0 * counts[1] / Math.max(1, counts[0]));
    main.terminal()
        .report(
            "%d labels, of which %d (%s) occur in their text"
                .formatted(counts[0], counts[1], share));
    if (echoes.areTelling() && !trustLabels) {
      throw new CommandException(
          "The labels in '%s' are nearly what the shipped model gives, so they seem to be the plugin's own output. If people chose them, add --trust-labels"
              .formatted(labels.field));
    }
  }

  private Labels labelsOf(InputDocument document, LabelledSample sample) {
    return Labels.of(labels.of(document), LabelOptions.stems(document, sample.language()));
  }

  private Model fitAndValidate(
      LabelledSample sample,
      CrossValidation validation,
      KeyphraseExtractor shipped,
      WordStatistics statistics)
      throws IOException {
    Settings settings = shipped.settings();
    long steps = STEPS_PER_FIT * (validation.size() + 1L);
    try (Progress progress = main.progress("Training")) {
      Model model =
          fit(
              settings,
              sample.documents(),
              share -> progress.update(Math.round(share * STEPS_PER_FIT), steps));
      for (int fold = 0; fold < validation.size(); fold++) {
        int before = fold + 1;
        Model partial =
            fit(
                settings,
                validation.allBut(fold),
                share -> progress.update(Math.round((before + share) * STEPS_PER_FIT), steps));
        String name = "new " + Setting.nameOf(settings.get(ALGORITHM));
        Contender fitted =
            Contender.of(name, CrossValidation.using(partial, shipped), statistics, K);
        workers.<Comparison>map(
            Documents.of(validation.heldOut(fold)),
            Progress.hidden(),
            document ->
                labelsOf(document, sample)
                    .compare(fitted.rankings().apply(document).apply(K), K, NearMatch.NEVER),
            comparison -> table.add(name, comparison));
      }
      return model;
    }
  }

  private Model fit(Settings settings, List<InputDocument> documents, DoubleConsumer progress)
      throws IOException {
    List<LabelledArticle> examples =
        documents.stream().map(d -> new LabelledArticle(d.article(), labels.of(d))).toList();
    Trainer trainer = new Trainer(settings);
    try {
      return workers.compute(
          () -> trainer.fit(settings.get(ALGORITHM), List.of(TrainingSet.of(examples)), progress));
    } catch (IllegalArgumentException e) {
      throw new CommandException(
          "%s. Add labelled documents with their full text: this fit had %d"
              .formatted(e.getMessage(), examples.size()),
          e);
    }
  }
}
