package keyphrases.solr;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.Setting;
import keyphrases.settings.SettingException;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.jspecify.annotations.Nullable;

/** A request's {@code keyphrases.*} parameters, checked. None names a field, file or class. */
public final class RequestOptions {
  static final String PREFIX = "keyphrases.";

  /** The extractor's settings that a request may change. */
  private static final List<Setting<?>> OVERRIDABLE =
      List.of(ExtractionSettings.COUNT, ExtractionSettings.ALGORITHM);

  private static final Setting<Boolean> OFFSETS =
      Setting.flag(PREFIX + "offsets", false, "Where each phrase stands in the text.");
  private static final Setting<Boolean> EXPLAIN =
      Setting.flag(PREFIX + "explain", false, "What each phrase's score is made of.");
  private static final Setting<Boolean> ENTITIES =
      Setting.flag(PREFIX + "entities", false, "Each mention of a named entity.");

  static final List<String> NAMES =
      Stream.concat(
              OVERRIDABLE.stream().map(setting -> PREFIX + setting.name()),
              Stream.of(OFFSETS, EXPLAIN, ENTITIES).map(Setting::name))
          .toList();

  private static final List<String> ALL_NAMES =
      Stream.concat(
              NAMES.stream(),
              Stream.of(
                  SummaryOptions.SWITCH,
                  RelatedComponent.RELATED.name(),
                  RelatedComponent.COPIES.name(),
                  RelatedComponent.SHARED.name()))
          .toList();

  private final KeyphraseExtractor extractor;
  private final int count;
  private final boolean offsets;
  private final boolean explain;
  private final boolean entities;
  private final boolean namesEntities;
  private boolean namesRanking;
  private boolean changesRanking;

  /**
   * @throws SolrException with status 400, for a bad value
   */
  public RequestOptions(SolrParams params, CoreKeyphrases plugin) {
    Map<String, Object> changes = new HashMap<>();
    for (Setting<?> setting : OVERRIDABLE) {
      String key = PREFIX + setting.name();
      if (params.get(key) != null) {
        boolean changed = !get(params, key, setting).equals(plugin.settings().get(setting));
        if (setting.equals(ExtractionSettings.ALGORITHM)) {
          // A model of the owner's may have brought another algorithm with it.
          changed |= !plugin.extractor().algorithms().equals(Set.of(get(params, key, setting)));
          namesRanking = true;
          changesRanking = changed;
        }
        if (changed) {
          changes.put(setting.name(), params.get(key));
        }
      }
    }
    extractor = changes.isEmpty() ? plugin.extractor() : checked(() -> plugin.extractor(changes));
    count = extractor.settings().get(ExtractionSettings.COUNT);
    offsets = get(params, OFFSETS);
    explain = get(params, EXPLAIN);
    namesEntities = params.get(ENTITIES.name()) != null;
    entities = namesEntities ? get(params, ENTITIES) : plugin.findsEntities();
    if (entities && !plugin.findsEntities()) {
      throw badRequest(ENTITIES + "=true needs entities, which are off: run setup --entities");
    }
  }

  /** A parameter's value or the setting's default; a bad value is the client's error. */
  static <T> T get(SolrParams params, Setting<T> setting) {
    return get(params, setting.name(), setting);
  }

  private static <T> T get(SolrParams params, String key, Setting<T> setting) {
    return checked(() -> setting.parse(key, params.get(key, setting.defaultValue())));
  }

  private static <T> T checked(Supplier<T> parser) {
    try {
      return parser.get();
    } catch (SettingException e) {
      throw badRequest(e.getMessage());
    }
  }

  static SolrException badRequest(@Nullable String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }

  static SchemaField requireUniqueKey(SolrQueryRequest req, String feature) {
    SchemaField key = req.getSchema().getUniqueKeyField();
    if (key == null) {
      throw badRequest(feature + " needs a uniqueKey in the schema");
    }
    return key;
  }

  /** Refuses what no part of the plugin reads. A summary checks the options under its switch. */
  static void rejectUnknown(SolrParams params) {
    boolean fromCoordinator = params.getBool(ShardParams.IS_SHARD, false);
    rejectUnknown(
        params,
        key ->
            key.startsWith(PREFIX)
                && !key.startsWith(SummaryOptions.SWITCH + ".")
                && !(fromCoordinator && key.startsWith(Shards.PREFIX)),
        ALL_NAMES);
  }

  static void rejectUnknown(SolrParams params, Predicate<String> ours, List<String> known) {
    for (Iterator<String> keys = params.getParameterNamesIterator(); keys.hasNext(); ) {
      String key = keys.next();
      if (ours.test(key) && !known.contains(key)) {
        throw badRequest(
            "Unknown parameter '%s' (value '%s'): expected one of %s"
                .formatted(key, params.get(key), String.join(", ", known)));
      }
    }
  }

  /** The core's extractor, with this request's changes. */
  public KeyphraseExtractor extractor() {
    return extractor;
  }

  int count() {
    return count;
  }

  boolean offsets() {
    return offsets;
  }

  /** Whether a posted text's entities are wanted. */
  boolean entities() {
    return entities;
  }

  /** Hits' mentions are not stored, so they come only with offsets or when asked for by name. */
  boolean entitiesOfHits() {
    return entities && (offsets || namesEntities);
  }

  boolean explain() {
    return explain;
  }

  /** Whether the request says how to rank, if only as the core does. */
  boolean namesRanking() {
    return namesRanking;
  }

  /** Whether it ranks otherwise than the core does. */
  boolean changesRanking() {
    return changesRanking;
  }
}
