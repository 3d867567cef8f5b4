package keyphrases.cli;

import static keyphrases.settings.EntitySettings.ENTITIES;
import static keyphrases.settings.EntitySettings.LISTS;
import static keyphrases.settings.EntitySettings.MODELS;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import keyphrases.cli.option.IobOptions;
import keyphrases.cli.option.SettingOptions;
import keyphrases.cli.output.ScoreOutput;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.train.entity.EntityScores;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(description = "Score the named entities against files of labelled entities.")
final class EvaluateEntitiesCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Mixin IobOptions input;
  @Mixin SettingOptions settings = new SettingOptions(List.of(LANGUAGE, MODELS, LISTS));

  @Override
  public Integer call() throws IOException {
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(settings.settings().with(ENTITIES, true));
    for (Path file : input.files()) {
      EntityScores scores = EntityScores.of(extractor, input.read(file));
      main.terminal()
          .report("%s\n%-16s %7s %6s %6s %6s".formatted(file, "type", "labels", "P", "R", "F1"));
      for (String type : scores.types()) {
        print(type, scores.of(type));
      }
      print("all", scores.all());
    }
    return ExitCode.OK;
  }

  private void print(String type, EntityScores.Counts counts) throws IOException {
    main.terminal()
        .report(
            String.format(
                Locale.ROOT,
                "%-16s %7d %s",
                type,
                counts.labelled(),
                ScoreOutput.cells(counts.score())));
  }
}
