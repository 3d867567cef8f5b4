package keyphrases.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import keyphrases.settings.Setting;
import keyphrases.settings.SettingException;

/** The files of one language's folder in {@code conf/}, read but not yet parsed. */
final class LanguageFiles {
  static final String PROPERTIES = "language.properties";
  static final String STOP_WORDS = "stopwords.txt";

  private static final String LUCENE = "org/apache/lucene/analysis/";
  private static final List<String> LISTS =
      List.of(
          "lexicon.tsv",
          STOP_WORDS,
          "abbreviations.txt",
          "titles.txt",
          "plurals.txt",
          "possessed.txt",
          "name-prefixes.txt",
          "given-names.txt",
          "first-names.txt",
          "credits.txt");

  /** The properties whose values name files. */
  private static final List<String> MODELS = List.of("tagger", "dictionary");

  /** The keys of any language. Each {@code morphology} reads more of its own. */
  private static final List<String> KEYS =
      List.of(
          "tagger",
          "tags",
          "pattern",
          "stemmer",
          "adjectivesFollow",
          "titleCase",
          "ordinalPeriod",
          "wordEndings",
          "elidedNames",
          "tokenizer",
          "tagAttribute",
          "scripts");

  private final String code;
  private final Properties properties = new Properties();
  private final Map<String, Resource> files = new TreeMap<>();

  /** Without a folder, the language has at most the stop words that Lucene ships for it. */
  LanguageFiles(String code, Resources resources) {
    this.code = code;
    resources.conf(code + "/" + PROPERTIES).ifPresent(this::readProperties);
    for (String name : LISTS) {
      resources.conf(code + "/" + name).ifPresent(file -> files.put(name, file));
    }
    for (String key : MODELS) {
      String name = property(key);
      if (!name.isEmpty()) {
        files.put(
            key,
            resources
                .conf(code + "/" + name)
                .or(() -> resources.find(name))
                .orElseThrow(() -> reject(key, "a file in the same folder or on the class path")));
      }
    }
    if (!files.containsKey(STOP_WORDS)) {
      luceneStopWords(resources).ifPresent(file -> files.put(STOP_WORDS, file));
    }
  }

  private void readProperties(Resource file) {
    files.put(PROPERTIES, file);
    try {
      properties.load(new StringReader(file.text()));
    } catch (IOException | IllegalArgumentException e) {
      throw new SettingException(file.name() + ": " + e.getMessage(), e);
    }
    for (String key : properties.stringPropertyNames()) {
      if (!KEYS.contains(key) && !properties.containsKey("morphology")) {
        throw new SettingException(
            "Unknown key '%s' in %s: expected some of %s".formatted(key, file.name(), KEYS));
      }
    }
  }

  private Optional<Resource> luceneStopWords(Resources resources) {
    String folder =
        switch (code) {
          case "cs" -> "cz";
          case "nb", "nn" -> "no";
          // Lucene's br is Brazilian Portuguese, not Breton.
          case "br" -> "";
          default -> code;
        };
    return resources
        .find(LUCENE + folder + "/stopwords.txt")
        .or(
            () ->
                resources.find(
                    LUCENE + "snowball/" + LanguageCodes.englishName(folder) + "_stop.txt"))
        .map(this::inOurFormat);
  }

  private Resource inOurFormat(Resource list) {
    String words = list.text().replaceAll("[|#].*", "");
    // These lists hold elided words without their apostrophe.
    if (code.equals("it") || code.equals("ca")) {
      words = words.replaceAll("\\S+", "$0 $0'");
    }
    return new Resource(list.name(), words.getBytes(UTF_8));
  }

  String code() {
    return code;
  }

  boolean isEmpty() {
    return files.isEmpty();
  }

  /** Changes when any of the files does. */
  String digest() {
    StringBuilder digest = new StringBuilder(code);
    files.forEach(
        (name, file) -> digest.append(' ').append(name).append(':').append(file.digest()));
    return digest.toString();
  }

  /** A list by its file's name, or a model by the property that names it. */
  Optional<Resource> file(String name) {
    return Optional.ofNullable(files.get(name));
  }

  List<String> lines(String name) {
    return file(name).map(Resource::lines).orElse(List.of());
  }

  Set<String> words(String name) {
    Set<String> words = new HashSet<>();
    for (String line : lines(name)) {
      StringTokenizer items = new StringTokenizer(line.replace('’', '\''), " \t\f,;");
      while (items.hasMoreTokens()) {
        words.add(items.nextToken());
      }
    }
    return words;
  }

  /** A value of {@code language.properties}, or the empty string. */
  String property(String name) {
    return properties.getProperty(name, "").strip();
  }

  /** A value's items, which spaces separate. */
  List<String> items(String name) {
    return property(name).isEmpty() ? List.of() : List.of(property(name).split("\\s+", -1));
  }

  boolean flag(String name, boolean fallback) {
    return property(name).isEmpty()
        ? fallback
        : Setting.flag(name, fallback, "").parse(where(name), property(name));
  }

  /** The error for a property whose value cannot be used. */
  SettingException reject(String name, String expected) {
    return new SettingException(where(name), property(name), expected);
  }

  private String where(String name) {
    return name + " in " + code + "/" + PROPERTIES;
  }

  Properties properties() {
    return properties;
  }
}
