package keyphrases.extract;

import static keyphrases.settings.ExtractionSettings.FIELD_LANGUAGES;
import static keyphrases.settings.ExtractionSettings.HTML;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keyphrases.analysis.Language;
import keyphrases.analysis.Passage;
import keyphrases.language.LanguageCodes;
import keyphrases.language.LanguageDetector;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;
import org.apache.lucene.analysis.Analyzer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pipeline for each passage: by its field, or else by its article, or else by detection
 * among the languages of the settings. Those are loaded at once. Any other is loaded on first use,
 * and kept while the heap has room. Thread-safe.
 */
final class Pipelines {
  /**
   * What an article says in one language.
   *
   * @param passages all of the article's, so that their numbers hold; those in other languages are
   *     empty
   */
  record Part(Pipeline pipeline, List<Passage> passages) {}

  /** As in {@code body_de}, {@code ocr_ger} and Drupal's {@code tm_X3b_de_body}. */
  private static final Pattern LANGUAGE_IN_NAME =
      Pattern.compile("(?<=_X3b_)\\p{Alpha}{2,3}(?=_)|(?<=._)\\p{Alpha}{2,3}$");

  private final Resources resources;
  private final Function<Language, Pipeline> factory;
  private final Map<String, Pipeline> configured = new TreeMap<>();
  private final Cache<String, Pipeline> others =
      Caffeine.newBuilder().softValues().executor(Runnable::run).build();
  private final Map<String, String> codeOfField = new HashMap<>();
  private final List<Language> listed = new ArrayList<>();
  private final LanguageDetector detector;

  Pipelines(EffectiveSettings effective, Resources resources, @Nullable Analyzer analyzer) {
    Settings settings = effective.common();
    this.resources = resources;
    factory =
        language -> new Pipeline(language, effective.in(language.code()), analyzer, resources);
    for (String name : settings.get(LANGUAGE).split("\\s*[,;]\\s*|\\s+", -1)) {
      listed.add(load(name));
    }
    for (String code : effective.impliedLanguages()) {
      listed.add(load(Languages.loadOrGuess(code, resources)));
    }
    for (String item : settings.get(FIELD_LANGUAGES)) {
      String[] pair = item.split("\\s*[:=]\\s*", -1);
      if (pair.length != 2 || pair[0].isEmpty()) {
        throw FIELD_LANGUAGES.reject(item, "this is no such pair");
      }
      codeOfField.put(pair[0], load(pair[1]).code());
    }
    detector = new LanguageDetector(listed, settings.get(HTML));
  }

  private Language load(String name) {
    return load(Languages.load(name, resources));
  }

  private Language load(Language language) {
    configured.computeIfAbsent(language.code(), code -> factory.apply(language));
    return language;
  }

  String mainLanguage() {
    return listed.get(0).code();
  }

  /** The pipelines of the languages that the settings name, in the order of their codes. */
  Map<String, Pipeline> configured() {
    return Collections.unmodifiableMap(configured);
  }

  /** Whether any of those has a model or a list for named entities. */
  boolean findEntities() {
    return configured.values().stream().anyMatch(Pipeline::findsEntities);
  }

  /** Whether a text that names no language needs a look before it is analysed. */
  boolean detects() {
    return listed.size() > 1;
  }

  /** The pipeline for passages that name no language. */
  Pipeline detect(List<Passage> passages) {
    return of(detector.detect(passages).code());
  }

  /** One part for each language in the article, and at least one. The longest comes first. */
  List<Part> split(Article article) {
    List<Passage> passages = article.passages();
    List<String> codes = new ArrayList<>(passages.size());
    List<Passage> unnamed = new ArrayList<>(passages.size());
    for (Passage passage : passages) {
      String code = codeOfField(passage.field());
      codes.add(code);
      if (code.isEmpty()) {
        unnamed.add(passage);
      }
    }
    if (unnamed.size() == passages.size()) {
      return List.of(new Part(of(codeOf(article, unnamed)), passages));
    }
    String rest = codeOfRest(article, codes, unnamed);
    codes.replaceAll(code -> code.isEmpty() ? rest : code);
    List<Part> parts = new ArrayList<>();
    for (String code : new LinkedHashSet<>(codes)) {
      List<Passage> own = new ArrayList<>(passages);
      for (int p = 0; p < own.size(); p++) {
        if (!codes.get(p).equals(code)) {
          own.set(p, new Passage(own.get(p).role(), own.get(p).field(), ""));
        }
      }
      parts.add(new Part(of(code), own));
    }
    parts.sort(Comparator.comparingLong(part -> -Article.of(part.passages).length()));
    return parts;
  }

  /** A plain {@code title} beside {@code body_de} alone is German too. */
  private String codeOfRest(Article article, List<String> codes, List<Passage> unnamed) {
    List<String> filled = new ArrayList<>();
    for (int p = 0; p < codes.size(); p++) {
      String code = codes.get(p);
      if (!code.isEmpty()
          && !article.passages().get(p).text().isBlank()
          && !filled.contains(code)) {
        filled.add(code);
      }
    }
    boolean titlesOnly = unnamed.stream().allMatch(passage -> passage.role() != Passage.Role.BODY);
    return filled.size() == 1 && titlesOnly && named(article).isEmpty()
        ? filled.get(0)
        : codeOf(article, unnamed);
  }

  private String codeOf(Article article, List<Passage> passages) {
    String code = named(article);
    return code.isEmpty() ? detector.detect(passages).code() : code;
  }

  /** The article's code; empty for such values as {@code und} and {@code unknown}. */
  private String named(Article article) {
    String code = LanguageCodes.of(article.language());
    boolean known = configured.containsKey(code) || Languages.exists(code, resources);
    return known ? code : "";
  }

  /** Solr's own suffixes, such as {@code _is} and {@code _ss}, are no languages with a folder. */
  private String codeOfField(String field) {
    String code = codeOfField.get(field);
    if (code != null) {
      return code;
    }
    Matcher named = LANGUAGE_IN_NAME.matcher(field);
    String suffix = named.find() ? LanguageCodes.of(named.group()) : "";
    boolean known =
        configured.containsKey(suffix)
            || (!suffix.isEmpty() && Languages.hasFolder(suffix, resources));
    return known ? suffix : "";
  }

  private Pipeline of(String code) {
    Pipeline known = configured.get(code);
    return known != null
        ? known
        : others.get(code, key -> factory.apply(Languages.loadOrGuess(key, resources)));
  }
}
