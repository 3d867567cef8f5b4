package keyphrases.benchmark;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Maui, the fastest other extractor that we know. It is GPL and brings Lucene 3, so it is no
 * dependency: the benchmark's profile copies its JARs to a folder, and a forked JVM calls it by
 * reflection. Its logging is off.
 */
final class Maui {
  private static final Path JARS = Path.of("target", "maui");

  private final ClassLoader loader;

  Maui() throws IOException {
    List<URL> urls = new ArrayList<>();
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(JARS, "*.jar")) {
      for (Path jar : jars) {
        urls.add(jar.toUri().toURL());
      }
    }
    loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /** Trains a model for the genre, with Maui's defaults for free-text keyphrases. */
  SpeedTrial.Subject trainedOn(Genre genre, Run run)
      throws IOException, ReflectiveOperationException {
    Constructor<?> newDocument =
        type("util.MauiDocument")
            .getConstructor(String.class, String.class, String.class, String.class);
    List<Object> labelled = new ArrayList<>();
    for (SetRecord document : trainingSet(genre, run)) {
      String labels = String.join("\n", document.keyphrases());
      labelled.add(newDocument.newInstance(document.id(), "", document.wholeText(), labels));
    }
    Class<?> builderType = type("main.MauiModelBuilder");
    Object builder = builderType.getConstructor().newInstance();
    builderType.getMethod("setThesaurusFeatures", boolean.class).invoke(builder, false);
    builderType.getField("minNumOccur").setInt(builder, genre == Genre.PAPERS ? 2 : 1);
    Object model = builderType.getMethod("buildModel", List.class).invoke(builder, labelled);

    Class<?> wrapperType = type("main.MauiWrapper");
    Object wrapper =
        wrapperType
            .getConstructor(type("vocab.Vocabulary"), type("filters.MauiFilter"))
            .newInstance(null, model);
    Method extract = wrapperType.getMethod("extractTopicsFromText", String.class, int.class);
    return document -> ((List<?>) extract.invoke(wrapper, document.wholeText(), 10)).size();
  }

  /** Small sets: they train quickly, and their small trees can only make Maui faster. */
  private static List<SetRecord> trainingSet(Genre genre, Run run) throws IOException {
    return switch (genre) {
      case ABSTRACTS -> run.documents("keyphrases/inspec.train", run.size(100, 1000));
      case NEWS -> run.documents("keyphrases/kpcrowd.train", run.size(30, 200));
      case PAPERS -> run.documents("keyphrases/semeval2010.train", run.size(10, 50));
    };
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return loader.loadClass("com.entopix.maui." + name);
  }
}
