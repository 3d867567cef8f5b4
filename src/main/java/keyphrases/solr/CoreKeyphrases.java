package keyphrases.solr;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Optional;
import keyphrases.analysis.TextTooLongException;
import keyphrases.corpus.IndexStatistics;
import keyphrases.corpus.Neighbours;
import keyphrases.corpus.ReaderSource;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Article;
import keyphrases.extract.Extraction;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.memory.Claim;
import keyphrases.memory.MemoryBudget;
import keyphrases.memory.OverBudgetException;
import keyphrases.resource.Fingerprint;
import keyphrases.settings.EntitySettings;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.util.IOFunction;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.TextField;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.util.RefCounted;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One core's settings, extractor and word statistics, shared by its processor, components and
 * handlers. Thread-safe. A reload makes a new one.
 */
public final class CoreKeyphrases {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());
  private static final int MAX_REASON_LENGTH = 500;

  private final Settings settings;
  private final boolean findsEntities;
  private final SourceFields sources;
  private final KeyphraseExtractor extractor;
  private final WordStatistics statistics;
  private final CoreNeighbours neighbours;
  private final Neighbours allNeighbours;
  private final String settingsDigest;

  CoreKeyphrases(Settings settings, SolrCore core) {
    IndexSchema schema = core.getLatestSchema();
    KeyphraseFields.check(schema);
    findsEntities = EntitySettings.areOn(settings);
    if (findsEntities) {
      EntityFields.check(schema);
    }
    this.settings = settings;
    sources = new SourceFields(settings, schema);
    extractor = createExtractor(settings, core);
    statistics =
        sources
            .statisticsField()
            .map(field -> statisticsOf(field, core))
            .orElse(WordStatistics.NONE);
    neighbours = new CoreNeighbours(sources, schema);
    neighbours.check(extractor.settings().get(ExtractionSettings.ALGORITHM));
    allNeighbours = neighbours.all(latestReader(core));
    Settings effective =
        settings.with(
            SolrSettings.STATISTICS,
            sources.statisticsField().map(SchemaField::getName).orElse(SolrSettings.NO_STATISTICS));
    Fingerprint recipe = new Fingerprint().add("extractor", extractor.fingerprint());
    SolrSettings.READING.forEach(setting -> recipe.add(setting, effective));
    settingsDigest = recipe.digest();
  }

  /** The plugin of a loaded core. */
  public static CoreKeyphrases of(SolrCore core) {
    if (core.getUpdateProcessors().get(KeyphraseProcessorFactory.NAME)
        instanceof KeyphraseProcessorFactory factory) {
      return factory.plugin();
    }
    throw new SolrException(
        SolrException.ErrorCode.SERVER_ERROR,
        "The update processor 'keyphrases', which holds the settings, is not declared: run setup");
  }

  /** The extractor's settings and {@link SolrSettings}. */
  public Settings settings() {
    return settings;
  }

  boolean findsEntities() {
    return findsEntities;
  }

  /** Whether {@link #fill} replaces a field's values. */
  public boolean writes(String field) {
    return KeyphraseFields.owns(field) || (findsEntities && EntityFields.includes(field));
  }

  public SourceFields sources() {
    return sources;
  }

  public KeyphraseExtractor extractor() {
    return extractor;
  }

  /** The word frequencies of this core's index, as of its latest commit. No neighbours. */
  public WordStatistics statistics() {
    return statistics;
  }

  /** Those frequencies, with the neighbours that a handler's client may see. */
  public WordStatistics statistics(HandlerLimits limits) {
    return statistics.withNeighbours(neighbours.within(limits));
  }

  /** The extractor with a request's settings. */
  KeyphraseExtractor extractor(Map<String, ?> changes) {
    KeyphraseExtractor changed = extractor.with(changes);
    neighbours.check(changed.settings().get(ExtractionSettings.ALGORITHM));
    return changed;
  }

  /** The stamp that a document gets from these settings. */
  public Stamp stamp(long corpusSize) {
    return new Stamp(settingsDigest, extractor.listsFingerprint(), corpusSize);
  }

  /**
   * Replaces the plugin's fields in one whole document, not counting its children. A large one
   * waits for its turn in the {@link MemoryBudget}. A failure is written into the document and
   * never thrown.
   *
   * @return why the document got no phrases, if extraction failed
   */
  public Optional<String> fill(SolrInputDocument document, WordStatistics statistics) {
    Findings findings = find(sources.article(document), statistics);
    if (findsEntities) {
      EntityFields.write(document, findings.entities());
    }
    KeyphraseFields.write(document, findings);
    return findings.failure();
  }

  private Findings find(Article article, WordStatistics statistics) {
    try (Claim claim = MemoryBudget.JVM.forDocument()) {
      Extraction extraction =
          extractor.extract(article, statistics.withNeighbours(allNeighbours), claim);
      return Findings.of(extraction, stamp(extraction.corpusSize()));
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      return Findings.failure(reasonFor(e), stamp(0));
    }
  }

  /** A short reason for users. What is not a stated limit also leaves its trace in the log. */
  static String reasonFor(Throwable failure) {
    if (failure instanceof TextTooLongException || failure instanceof OverBudgetException) {
      return String.valueOf(failure.getMessage());
    }
    log.warn("Keyphrase extraction failed", failure);
    String reason = failure.toString();
    return reason.substring(0, Math.min(reason.length(), MAX_REASON_LENGTH));
  }

  private static KeyphraseExtractor createExtractor(Settings settings, SolrCore core) {
    Map<String, String> values = settings.given();
    SolrSettings.ALL.forEach(setting -> values.remove(setting.name()));
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(
            Settings.of(values), new ConfigsetFiles(core.getResourceLoader()));
    String typeName = settings.get(SolrSettings.ANALYZER);
    if (typeName.isEmpty()) {
      return extractor;
    }
    if (core.getLatestSchema().getFieldTypeByName(typeName) instanceof TextField type) {
      return extractor.withAnalyzer(type.getIndexAnalyzer());
    }
    throw SolrSettings.ANALYZER.reject(typeName, "the schema has no solr.TextField of that name");
  }

  private static WordStatistics statisticsOf(SchemaField field, SolrCore core) {
    return IndexStatistics.of(
            latestReader(core), field.getName(), field.getType().getIndexAnalyzer())
        .withNeighbours(Neighbours.NONE);
  }

  /** A request's own searcher would stay frozen through a bulk load, however long. */
  private static ReaderSource latestReader(SolrCore core) {
    return new ReaderSource() {
      @Override
      public <T> T read(IOFunction<IndexReader, T> function) throws IOException {
        RefCounted<SolrIndexSearcher> searcher = core.getRealtimeSearcher();
        try {
          return function.apply(searcher.get().getRawReader());
        } finally {
          searcher.decref();
        }
      }
    };
  }
}
