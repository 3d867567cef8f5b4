package keyphrases.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keyphrases.settings.CandidateSettings.BLOCKED;
import static keyphrases.settings.CandidateSettings.SYNONYMS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import keyphrases.analysis.Document;
import keyphrases.analysis.LanguageDetector;
import keyphrases.analysis.Lookahead;
import keyphrases.analysis.Passage;
import keyphrases.analysis.Resources;
import keyphrases.analysis.Word;
import keyphrases.corpus.WordCounts;
import keyphrases.corpus.WordStatistics;
import keyphrases.entity.Entity;
import keyphrases.extract.Pipelines.Part;
import keyphrases.rank.Evidence;
import keyphrases.rank.learned.LearnedRanker;
import keyphrases.settings.EmbeddingSettings;
import keyphrases.settings.EntitySettings;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import keyphrases.vector.Embedder;
import keyphrases.vector.Embedders;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.util.ResourceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Finds the keyphrases of articles. Immutable, thread-safe and deterministic: make one and share
 * it.
 *
 * <pre>{@code
 * KeyphraseExtractor extractor = KeyphraseExtractor.create(Settings.DEFAULTS);
 * List<Keyphrase> phrases = extractor.extract("Tenants back rent control.");
 * }</pre>
 */
public final class KeyphraseExtractor {
  /**
   * Raise this when a change to the code gives the same settings and files other phrases, beyond
   * what rounding does. It makes every indexed document stale.
   */
  private static final int REVISION = 1;

  /** The lists have a fingerprint of their own, and a cache changes no phrase. */
  private static final Set<Setting<?>> NOT_IN_FINGERPRINT =
      Set.of(BLOCKED, SYNONYMS, EmbeddingSettings.VECTOR_CACHE);

  private final Settings settings;
  private final Resources resources;
  private final @Nullable Analyzer analyzer;
  private final Pipelines pipelines;
  private final String fingerprint;
  private final String listsFingerprint;

  private KeyphraseExtractor(Settings settings, Resources resources, @Nullable Analyzer analyzer) {
    this.settings = settings;
    this.resources = resources;
    this.analyzer = analyzer;
    Resources files = resources.fork();
    Resources lists = resources.fork();
    pipelines =
        new Pipelines(
            settings, files, language -> new Pipeline(language, settings, analyzer, files, lists));
    if (EntitySettings.areOn(settings) && !pipelines.findEntities()) {
      throw EntitySettings.MODELS.reject(
          String.join(",", settings.get(EntitySettings.MODELS)),
          "there is no model and no list for the language "
              + settings.get(ExtractionSettings.LANGUAGE));
    }
    fingerprint = shortDigest(REVISION + changed(settings) + files.digest());
    listsFingerprint = shortDigest(lists.digest());
  }

  /**
   * An extractor whose settings name files by their paths.
   *
   * @throws keyphrases.settings.SettingException if a setting or one of its files cannot be used
   */
  public static KeyphraseExtractor create(Settings settings) {
    return create(settings, Resources.ofFileSystem());
  }

  /** One whose files come from a loader, where {@code keyphrases/X} replaces {@code conf/X}. */
  public static KeyphraseExtractor create(Settings settings, ResourceLoader loader) {
    return create(settings, Resources.of(loader));
  }

  private static KeyphraseExtractor create(Settings settings, Resources resources) {
    LearnedRanker.checkModels(settings, resources);
    return new KeyphraseExtractor(settings, resources, null);
  }

  /** This extractor with some settings replaced. No file is read twice. */
  public KeyphraseExtractor with(Map<String, ?> values) {
    return values.isEmpty()
        ? this
        : new KeyphraseExtractor(settings.with(values), resources, analyzer);
  }

  /**
   * This extractor with another tokenizer and tagger. Token types are read as universal or Penn
   * tags; without tags, stop words bound the phrases. The caller closes the analyzer.
   */
  public KeyphraseExtractor withAnalyzer(Analyzer analyzer) {
    return new KeyphraseExtractor(settings, resources, analyzer);
  }

  public Settings settings() {
    return settings;
  }

  /** Changes with anything that changes the phrases, apart from {@link #listsFingerprint}. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Changes with the blocked phrases and the synonyms, which touch few documents. */
  public String listsFingerprint() {
    return listsFingerprint;
  }

  /** The keyphrases of one text, best first, judged against general text. */
  public List<Keyphrase> extract(String text) {
    return extract(Article.of(List.of(Passage.body(text))), WordStatistics.NONE).keyphrases();
  }

  /**
   * Extracts from an article, judged against a corpus.
   *
   * @throws keyphrases.analysis.TextTooLongException if it is past {@code maxTextLength} or {@code
   *     maxDistinctWords}
   */
  public Extraction extract(Article article, WordStatistics statistics) {
    List<Extraction> extractions = new ArrayList<>();
    for (Part part : pipelines.split(article)) {
      Document document = part.pipeline().analyzer().analyse(part.passages());
      extractions.add(part.pipeline().extract(document, article, statistics));
    }
    return extractions.size() == 1
        ? extractions.get(0)
        : Extraction.merge(
            extractions, Math.max(settings.get(ExtractionSettings.COUNT), article.pinned().size()));
  }

  /** Extracts from a token stream that has been reset, and drains it. */
  public Extraction extract(TokenStream stream, WordStatistics statistics) throws IOException {
    Lookahead tokens =
        new Lookahead(stream, pipelines.detects() ? LanguageDetector.SAMPLE_WORDS : 0);
    Pipeline pipeline = pipelines.detect(List.of(Passage.body(tokens.opening())));
    Document document = pipeline.analyzer().analyse(tokens);
    return pipeline.extract(document, Article.of(List.of()), statistics);
  }

  /** An article's named entities alone, as {@link Extraction#entities} has them. */
  public List<Entity> entities(Article article) {
    return pipelines.split(article).stream()
        .flatMap(part -> part.pipeline().entities(part.passages()).stream())
        .sorted(Comparator.comparingInt(Entity::passage))
        .toList();
  }

  /** What the ranker would be shown of an article, in its main language: for training. */
  public Evidence evidence(Article article, WordStatistics statistics) {
    Part main = pipelines.split(article).get(0);
    return main.pipeline().evidence(main.passages(), statistics);
  }

  /**
   * The embedder that the settings name, loaded on first use.
   *
   * @throws keyphrases.settings.SettingException if it cannot be loaded
   */
  public Embedder embedder() {
    return Embedders.load(settings, resources);
  }

  /** Adds an article to a reference corpus. */
  public void countWords(Article article, WordCounts.Builder counts) {
    List<Word> words = new ArrayList<>();
    for (Part part : pipelines.split(article)) {
      words.addAll(part.pipeline().analyzer().words(part.passages()));
    }
    counts.add(words);
  }

  /** Spelling out a default, or gaining a setting in a later release, makes nothing stale. */
  private static String changed(Settings settings) {
    StringBuilder changed = new StringBuilder();
    for (Setting<?> setting : Settings.EXTRACTOR) {
      Object value = settings.get(setting);
      if (!NOT_IN_FINGERPRINT.contains(setting) && !value.equals(Settings.DEFAULTS.get(setting))) {
        changed.append(setting.name()).append('=').append(value).append(';');
      }
    }
    return changed.toString();
  }

  private static String shortDigest(String text) {
    long bits = UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getLeastSignificantBits();
    return Long.toString(bits & 0xFF_FFFF_FFFFL, Character.MAX_RADIX);
  }
}
