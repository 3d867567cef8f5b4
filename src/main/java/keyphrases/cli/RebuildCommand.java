package keyphrases.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.analysis.Language;
import keyphrases.analysis.Lexicon;
import keyphrases.analysis.Resources;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.FileDocuments;
import keyphrases.cli.input.TextFile;
import keyphrases.rank.learned.Keyphraseness;
import keyphrases.rank.learned.Model;
import keyphrases.settings.Algorithm;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import keyphrases.train.LabelledArticle;
import keyphrases.train.LexiconBuilder;
import keyphrases.train.Trainer;
import keyphrases.train.TrainingSet;
import keyphrases.train.TrainingSet.Counting;
import org.apache.lucene.util.ClasspathResourceLoader;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.ResourceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(description = "Rebuild a language's lexicon, keyphraseness and models from its recipe.")
final class RebuildCommand implements Callable<Integer> {
  private static final String LEXICON = "lexicon.tsv";

  @ParentCommand Main main;

  @Parameters(
      index = "0",
      paramLabel = "RECIPE",
      description = "Such as conf/en/recipe.json. The results are written beside it.")
  Path recipeFile;

  @Parameters(index = "1", paramLabel = "DATA", description = "The folder of the recipe's files.")
  Path data;

  @Option(
      names = "--only",
      paramLabel = "PART",
      split = ",",
      description = "Some of lexicon, keyphraseness, boosted, ranksvm and kea. Default: all.")
  Set<Part> parts = EnumSet.allOf(Part.class);

  /** In the order in which each builds on the last. */
  enum Part {
    LEXICON,
    KEYPHRASENESS,
    BOOSTED,
    RANKSVM,
    KEA
  }

  /** A file of documents, or its first {@code limit}. A model also needs a weight for it. */
  record Source(String file, int limit, double weight, @Nullable Counting counting) {}

  /** What each part is made from. The lexicon keeps the words of {@code minDocuments}. */
  record Recipe(
      int minDocuments, List<Source> lexicon, List<Source> keyphraseness, List<Source> models) {}

  @Override
  public Integer call() throws IOException {
    Recipe recipe =
        TextFile.parse(recipeFile, UTF_8, text -> new ObjectMapper().readValue(text, Recipe.class));
    if (recipe == null
        || recipe.lexicon == null
        || recipe.keyphraseness == null
        || recipe.models == null) {
      throw new CommandException(recipeFile + " needs the lists lexicon, keyphraseness and models");
    }
    String code = folder().getFileName().toString();
    Settings settings = Settings.DEFAULTS.with(LANGUAGE, code);
    if (parts.contains(Part.LEXICON) && !recipe.lexicon.isEmpty()) {
      rebuildLexicon(recipe, code, settings);
    }
    if (parts.contains(Part.KEYPHRASENESS) && !recipe.keyphraseness.isEmpty()) {
      List<LabelledArticle> examples = new ArrayList<>();
      for (Source source : recipe.keyphraseness) {
        examples.addAll(examples(source));
      }
      write(Keyphraseness.FILE, new Trainer(settings, loader(false)).countLabels(examples)::write);
    }
    for (Algorithm algorithm : Model.ALGORITHMS) {
      if (parts.contains(Part.valueOf(algorithm.name())) && !recipe.models.isEmpty()) {
        rebuildModel(recipe, algorithm, new Trainer(settings, loader(false)));
      }
    }
    return ExitCode.OK;
  }

  private void rebuildLexicon(Recipe recipe, String code, Settings settings) throws IOException {
    Resources resources = Resources.of(loader(true));
    DocumentAnalyzer analyzer =
        new DocumentAnalyzer(Language.load(code, resources), null, settings, resources);
    LexiconBuilder builder = new LexiconBuilder();
    for (Source source : recipe.lexicon) {
      examples(source).forEach(one -> builder.add(analyzer.analyse(one.article().passages())));
    }
    write(LEXICON, out -> builder.write(recipe.minDocuments, out));
    write("first-names.txt", out -> builder.writeFirstNames(recipe.minDocuments, out));
  }

  private void rebuildModel(Recipe recipe, Algorithm algorithm, Trainer trainer)
      throws IOException {
    List<TrainingSet> sets = new ArrayList<>();
    for (Source source : recipe.models) {
      if (source.weight <= 0 || source.counting == null) {
        throw new CommandException(recipeFile + ": " + source.file + " needs weight and counting");
      }
      sets.add(new TrainingSet(examples(source), source.weight, source.counting));
    }
    String name = Setting.nameOf(algorithm);
    Model model;
    try (Progress progress = main.progress(name)) {
      model = trainer.fit(algorithm, sets, done -> progress.update(Math.round(100 * done), 100));
    }
    write(name + ".model", model::write);
  }

  private List<LabelledArticle> examples(Source source) throws IOException {
    try (Documents documents = FileDocuments.of(data.resolve(source.file))) {
      return documents.toList().stream()
          .limit(source.limit > 0 ? source.limit : Long.MAX_VALUE)
          .map(document -> new LabelledArticle(document.article(), document.labels()))
          .toList();
    }
  }

  private Path folder() {
    return Objects.requireNonNull(recipeFile.toAbsolutePath().normalize().getParent());
  }

  private void write(String name, IOConsumer<Writer> content) throws IOException {
    new OutputFile(folder().resolve(name), List.of()).write(content);
    main.terminal().tell("Wrote " + folder().resolve(name));
  }

  /** Reads the recipe's folder in place of the shipped one, so each part sees those before it. */
  private ResourceLoader loader(boolean withoutLexicon) {
    String prefix = "keyphrases/" + folder().getFileName() + "/";
    return new ResourceLoader() {
      @Override
      public InputStream openResource(String name) throws IOException {
        String own = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
        if (withoutLexicon && own.equals(LEXICON)) {
          StringWriter empty = new StringWriter();
          Lexicon.write(1, 1, List.of(), empty);
          return new ByteArrayInputStream(empty.toString().getBytes(UTF_8));
        }
        return Files.newInputStream(folder().resolve(own));
      }

      @Override
      public <T> Class<? extends T> findClass(String name, Class<T> type) {
        return new ClasspathResourceLoader(RebuildCommand.class).findClass(name, type);
      }
    };
  }
}
