package keyphrases.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keyphrases.cli.input.Documents;
import keyphrases.cli.option.CorpusOptions;
import keyphrases.cli.option.InputOptions;
import keyphrases.cli.option.SettingOptions;
import keyphrases.cli.option.Workers;
import keyphrases.cli.output.CommandException;
import keyphrases.cli.output.OutputFile;
import keyphrases.corpus.WordCounts;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.ExtractionSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    description = {
      "Export the word frequencies of an index or of files.",
      "The keyphrase token filter and --statistics read the result."
    })
final class StatisticsCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Option(names = "--output", paramLabel = "FILE", required = true, description = "Where to write.")
  Path output;

  @Mixin
  SettingOptions settings =
      new SettingOptions(
          List.of(
              ExtractionSettings.LANGUAGE,
              ExtractionSettings.FIELD_LANGUAGES,
              ExtractionSettings.HTML,
              ExtractionSettings.MAX_TEXT_LENGTH));

  @Mixin InputOptions input;
  @Mixin Workers workers;

  @Override
  public Integer call() throws IOException {
    OutputFile file = input.output(output);
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(input.settings(settings, main.terminal()));
    try (Documents documents = input.open(main.terminal())) {
      WordCounts counts =
          CorpusOptions.count(documents, extractor, workers, main.progress("Counting"));
      if (counts.documents() == 0) {
        throw new CommandException("No text to count. In an index, it must be stored.");
      }
      file.write(counts::write);
      main.terminal()
          .report(
              "Counted the words of %d of %d documents into %s"
                  .formatted(counts.documents(), documents.expectedCount(), output));
    }
    return ExitCode.OK;
  }
}
