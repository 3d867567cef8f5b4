package keyphrases.solr.search;

import static keyphrases.solr.request.ParamChecker.badRequest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import keyphrases.analysis.Passage;
import keyphrases.analysis.TextTooLongException;
import keyphrases.extract.Article;
import keyphrases.language.LanguageCodes;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.core.FieldValues;
import keyphrases.solr.core.SourceFields;
import keyphrases.solr.request.KeyphraseParams;
import keyphrases.solr.request.ParamChecker;
import keyphrases.solr.request.RequestMemory;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.ContentStream;
import org.apache.solr.request.SolrQueryRequest;

/**
 * The article in a request to {@code /keyphrases}: parameters, a JSON object, or the whole body.
 * Its keys are {@code title}, {@code abstract}, {@code text} and the fields that the core reads.
 * What would not be read is refused.
 */
public final class PostedArticle {
  private static final List<String> LANGUAGE_KEYS =
      List.of(ExtractionSettings.LANGUAGE.name(), "lang");

  /** ISO 639's code for a language that is not known. */
  private static final String UNDETERMINED = "und";

  /** What may come with a text, beside the general parameters and names with a period. */
  private static final Set<String> ROUTING = Set.of("useParams", "distrib", "shards", "keyphrases");

  private final SolrQueryRequest req;
  private final Settings settings;
  private final Map<String, Passage.Role> texts = new LinkedHashMap<>();
  private final Set<String> keys = new LinkedHashSet<>();
  private final SolrDocument posted = new SolrDocument();

  public PostedArticle(SolrQueryRequest req, CoreKeyphrases plugin) {
    this.req = req;
    settings = plugin.settings();
    SourceFields.ROLES.forEach(role -> texts.put(role.getKey().name(), role.getValue()));
    SourceFields sources = plugin.sources(req.getSearcher());
    sources.roles().forEach(texts::putIfAbsent);
    keys.addAll(texts.keySet());
    keys.addAll(LANGUAGE_KEYS);
    keys.addAll(new TreeSet<>(sources.names()));
  }

  /**
   * Reads the parameters and the body.
   *
   * @throws TextTooLongException for a body that is longer than {@code maxTextLength}
   */
  public Article read() throws IOException {
    // A handler's own defaults and paramsets are not the client's fault.
    req.getOriginalParams().forEach(param -> checkParameter(param.getKey()));
    req.getParams().forEach(param -> posted.addField(param.getKey(), List.of(param.getValue())));
    for (ContentStream stream :
        Objects.<Iterable<ContentStream>>requireNonNullElse(req.getContentStreams(), List.of())) {
      PostedBody body =
          new PostedBody(
              stream, settings.get(ExtractionSettings.MAX_TEXT_LENGTH), RequestMemory.of(req));
      if (body.isJson()) {
        body.forEachJsonValue(this::checkJsonKey, posted::addField);
      } else {
        posted.addField(SolrSettings.TEXT.name(), body.text());
      }
    }
    return new Article(
        passages(),
        language(),
        FieldValues.strings(posted, settings.get(SolrSettings.PIN_FIELD)),
        FieldValues.strings(posted, settings.get(SolrSettings.STRIKE_FIELD)));
  }

  private void checkParameter(String name) {
    boolean solrs =
        ParamChecker.isGeneral(name)
            || ROUTING.contains(name)
            || name.matches("\\w++\\.[\\w.]*\\w");
    if (!solrs && !keys.contains(name)) {
      throw unknown("parameter", name);
    }
  }

  private void checkJsonKey(String key) {
    if (!keys.contains(key)) {
      throw unknown("JSON key", key);
    }
  }

  private SolrException unknown(String kind, String name) {
    return KeyphraseParams.meantBy(name)
        .map(option -> "Unknown %s '%s': send it as the parameter %s".formatted(kind, name, option))
        .map(ParamChecker::badRequest)
        .orElseGet(() -> ParamChecker.unknown(kind + " '" + name + "'", keys));
  }

  private List<Passage> passages() {
    List<Passage> passages = new ArrayList<>();
    texts.forEach(
        (key, role) ->
            FieldValues.strings(posted, key)
                .forEach(text -> passages.add(new Passage(role, key, text))));
    if (passages.isEmpty()) {
      throw badRequest(
          "No text: send any of %s as parameters or in a JSON object, or a body with the Content-Type text/plain"
              .formatted(String.join(", ", texts.keySet())));
    }
    passages.forEach(passage -> PostedBody.requireText(passage.text()));
    passages.sort(Comparator.comparing(Passage::role));
    return passages;
  }

  /** Indexing must take any value in a document's field. A request can be told of its slip. */
  private String language() {
    for (String key : LANGUAGE_KEYS) {
      String name = FieldValues.first(posted, key);
      if (!name.isBlank()) {
        if (!isLanguage(LanguageCodes.of(name))) {
          throw badRequest(
              "Unknown %s '%s': expected a code or a name, such as de or German"
                  .formatted(key, name));
        }
        return name;
      }
    }
    return FieldValues.first(posted, settings.get(SolrSettings.LANGUAGE_FIELD));
  }

  private boolean isLanguage(String code) {
    return code.equals(UNDETERMINED)
        || Languages.exists(code, Resources.of(req.getCore().getResourceLoader()));
  }
}
