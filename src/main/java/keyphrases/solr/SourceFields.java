package keyphrases.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keyphrases.analysis.Passage;
import keyphrases.analysis.Passage.Role;
import keyphrases.extract.Article;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.schema.CopyField;
import org.apache.solr.schema.DateValueFieldType;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.TextField;

/** The fields that extraction reads, and how a document becomes an {@link Article}. Immutable. */
public final class SourceFields {
  /** The settings that name the texts, in reading order. */
  static final List<Map.Entry<Setting<List<String>>, Role>> ROLES =
      List.of(
          Map.entry(SolrSettings.TITLE, Role.TITLE),
          Map.entry(SolrSettings.ABSTRACT, Role.ABSTRACT),
          Map.entry(SolrSettings.TEXT, Role.BODY));

  private final Map<String, Role> texts = new LinkedHashMap<>();
  private final String languageField;
  private final String pinField;
  private final String strikeField;
  private final Set<String> names;
  private final Optional<SchemaField> statisticsField;

  SourceFields(Settings settings, IndexSchema schema) {
    if (settings.get(SolrSettings.TEXT).isEmpty()) {
      throw SolrSettings.TEXT.reject("", "none is given");
    }
    for (var role : ROLES) {
      for (String name : settings.get(role.getKey())) {
        existing(role.getKey(), name, schema);
        texts.putIfAbsent(name, role.getValue());
      }
    }
    for (var role : ROLES) {
      settings.get(role.getKey()).forEach(name -> checkCopies(role.getKey(), name, schema));
    }
    languageField = optional(SolrSettings.LANGUAGE_FIELD, settings, schema);
    pinField = optional(SolrSettings.PIN_FIELD, settings, schema);
    strikeField = optional(SolrSettings.STRIKE_FIELD, settings, schema);
    Set<String> read = new LinkedHashSet<>(texts.keySet());
    read.addAll(List.of(languageField, pinField, strikeField));
    read.remove("");
    names = Set.copyOf(read);
    statisticsField = findStatisticsField(settings, schema);
    // A schema need not have the default, until a request wants dates.
    if (settings.isSet(SolrSettings.DATE_FIELD)) {
      dateField(settings, schema);
    }
  }

  static SchemaField dateField(Settings settings, IndexSchema schema) {
    Setting<String> setting = SolrSettings.DATE_FIELD;
    SchemaField field = existing(setting, settings.get(setting), schema);
    if (!(field.getType() instanceof DateValueFieldType)) {
      throw setting.reject(field.getName(), "its type is " + field.getType().getTypeName());
    }
    return field;
  }

  /** Every field whose values can change a document's phrases. */
  public Set<String> names() {
    return names;
  }

  /** The title, abstract and text fields, in that order. */
  public List<String> texts() {
    return List.copyOf(texts.keySet());
  }

  /** The fields whose words may stand in the phrases: the texts and the pins. */
  Stream<String> origins() {
    return Stream.concat(texts.keySet().stream(), Stream.of(pinField))
        .filter(name -> !name.isEmpty());
  }

  Map<String, Role> roles() {
    return Collections.unmodifiableMap(texts);
  }

  /** The field whose terms tell how common a word is; empty for {@code statistics=none}. */
  public Optional<SchemaField> statisticsField() {
    return statisticsField;
  }

  /** The article in a posted or a stored document: one passage for each value of each text. */
  public Article article(SolrDocumentBase<?, ?> document) {
    return article(document, field -> true);
  }

  /** The article as far as it lies in {@code visible} fields. */
  Article article(SolrDocumentBase<?, ?> document, Predicate<String> visible) {
    List<Passage> passages = new ArrayList<>();
    texts.forEach(
        (field, role) -> {
          if (visible.test(field)) {
            for (String text : FieldValues.strings(document, field)) {
              passages.add(new Passage(role, field, text));
            }
          }
        });
    return new Article(
        passages,
        FieldValues.first(document, languageField),
        visible.test(pinField) ? FieldValues.strings(document, pinField) : List.of(),
        FieldValues.strings(document, strikeField));
  }

  private static String optional(Setting<String> setting, Settings settings, IndexSchema schema) {
    String name = settings.get(setting);
    return name.isEmpty() ? name : existing(setting, name, schema).getName();
  }

  private static SchemaField existing(Setting<?> setting, String name, IndexSchema schema) {
    SchemaField field = schema.getFieldOrNull(name);
    if (field == null) {
      throw setting.reject(name, "the schema has no such field");
    }
    if (KeyphraseFields.owns(name)) {
      throw setting.reject(name, "the plugin writes that field itself");
    }
    return field;
  }

  /** Solr copies fields after the update chain, so we would never see the copied text. */
  private void checkCopies(Setting<?> setting, String name, IndexSchema schema) {
    List<String> unread =
        schema.getCopySources(name).stream().filter(source -> !texts.containsKey(source)).toList();
    if (!unread.isEmpty()) {
      throw setting.reject(
          name, "it is a copyField target; name its sources: " + String.join(", ", unread));
    }
  }

  private static Optional<SchemaField> findStatisticsField(Settings settings, IndexSchema schema) {
    Setting<String> setting = SolrSettings.STATISTICS;
    String name = settings.get(setting);
    if (name.equals(SolrSettings.NO_STATISTICS)) {
      return Optional.empty();
    }
    Stream<String> candidates =
        name.isEmpty()
            ? settings.get(SolrSettings.TEXT).stream()
            : Stream.of(existing(setting, name, schema).getName());
    Optional<SchemaField> found =
        candidates
            .flatMap(
                source ->
                    Stream.concat(
                        Stream.of(schema.getField(source)),
                        schema.getCopyFieldsList(source).stream().map(CopyField::getDestination)))
            .filter(field -> field.indexed() && field.getType() instanceof TextField)
            .findFirst();
    if (found.isEmpty()) {
      String subject = name.isEmpty() ? "no text field is" : "it is not";
      throw setting.reject(name, subject + " an indexed solr.TextField or copied to one");
    }
    return found;
  }
}
