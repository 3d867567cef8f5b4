package keyphrases.solr;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.stream.Stream;
import keyphrases.schema.FieldRole;
import keyphrases.settings.Setting;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.util.DateMathParser;
import org.jspecify.annotations.Nullable;

/**
 * A request's {@code keyphrases.summary.*} parameters, checked.
 *
 * @param from where the window of {@link Measure#GROWTH} starts
 * @param to where it has ended, if it does
 */
record SummaryOptions(
    Measure by,
    int count,
    int articles,
    boolean entities,
    @Nullable Instant from,
    @Nullable Instant to) {
  static final String SWITCH = RequestOptions.PREFIX + "summary";
  private static final String PREFIX = SWITCH + ".";

  /** What the phrases are ranked by. */
  enum Measure {
    SCORE,
    DISTINCTIVE,
    GROWTH
  }

  private static final String DATE = "a date such as 2020-03-01, 2020-03-01T12:00:00Z or NOW-7DAYS";
  private static final Setting<Measure> BY =
      Setting.choice(PREFIX + "by", Measure.SCORE, "The ranking.");
  private static final Setting<Integer> COUNT =
      Setting.integer(PREFIX + "count", 10, 1, 1000, "The most phrases.");
  private static final Setting<Integer> ARTICLES =
      Setting.integer(PREFIX + "articles", 5, 0, 100, "The most ids for each phrase.");
  private static final Setting<Boolean> ENTITIES =
      Setting.flag(PREFIX + "entities", true, "Whether a document's entities count.");
  private static final Setting<String> FROM =
      Setting.text(PREFIX + "from", "", DATE, "The window's start.");
  private static final Setting<String> TO =
      Setting.text(PREFIX + "to", "", DATE, "The window's end.");

  static SummaryOptions parse(SolrParams params, KeyphraseFields fields) {
    RequestOptions.rejectUnknown(
        params,
        key -> key.startsWith(PREFIX),
        Stream.of(BY, COUNT, ARTICLES, ENTITIES, FROM, TO).map(Setting::name).toList());
    Measure by = RequestOptions.get(params, BY);
    boolean listsArticles =
        params.get(ARTICLES.name()) != null
            || (by == Measure.DISTINCTIVE && fields.has(FieldRole.SUMMANDS));
    int articles = listsArticles ? RequestOptions.get(params, ARTICLES) : 0;
    boolean entities = RequestOptions.get(params, ENTITIES);
    fields.require(FieldRole.PHRASES, "A summary");
    if (by == Measure.SCORE || articles > 0 || !entities) {
      fields.require(FieldRole.SUMMANDS, "A summary by score, with articles or without entities");
    }
    Instant from = date(params, FROM);
    Instant to = date(params, TO);
    if (by == Measure.GROWTH && from == null) {
      throw RequestOptions.badRequest("%s=growth needs %s: %s".formatted(BY, FROM, DATE));
    }
    if (by != Measure.GROWTH && (from != null || to != null)) {
      throw RequestOptions.badRequest("%s and %s need %s=growth".formatted(FROM, TO, BY));
    }
    if (from != null && to != null && !to.isAfter(from)) {
      throw RequestOptions.badRequest(
          "%s (%s) must be after %s (%s)".formatted(TO, to, FROM, from));
    }
    return new SummaryOptions(by, RequestOptions.get(params, COUNT), articles, entities, from, to);
  }

  /** How many phrases each shard offers: some will be folded, and others prove ordinary. */
  int candidates() {
    return by == Measure.SCORE ? 20 + 2 * count : 50 + 5 * count;
  }

  private static @Nullable Instant date(SolrParams params, Setting<String> setting) {
    String text = RequestOptions.get(params, setting);
    if (text.isEmpty()) {
      return null;
    }
    try {
      String full = text.matches("\\d{4}-\\d\\d-\\d\\d") ? text + "T00:00:00Z" : text;
      return DateMathParser.parseMath(null, full).toInstant();
    } catch (SolrException e) {
      throw RequestOptions.badRequest(setting.reject(text, "not a date").getMessage());
    } catch (DateTimeException | ArithmeticException | IllegalArgumentException e) {
      // Solr's date math lets these through from java.time and from Date.
      throw RequestOptions.badRequest(setting.reject(text, "out of range").getMessage());
    }
  }
}
