package keyphrases.solr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keyphrases.extract.Keyphrase;
import keyphrases.lucene.WeightedWords;
import keyphrases.settings.SettingException;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;

/** The fields that the plugin owns, and how an extraction is kept in them. */
public final class KeyphraseFields {
  /** The phrases, best first. */
  public static final String PHRASES = "keyphrases";

  /** Each phrase's score, in the same order. */
  public static final String SCORES = "keyphrase_scores";

  /** Each phrase's TextRank score, in the same order. */
  public static final String TEXTRANK = "keyphrase_textrank";

  /** The scores again, as {@link Summands}. */
  public static final String SUMMANDS = "keyphrase_summands";

  /** The {@link WeightedWords} by which related articles are found. */
  public static final String WEIGHTS = "keyphrase_weights";

  /** A {@link Stamp}. */
  public static final String STAMP = "keyphrase_stamp";

  /** Why the document has no phrases. */
  public static final String ERROR = "keyphrase_error";

  /** Starts the names of the fields that hold a document's named entities. */
  public static final String ENTITIES_PREFIX = "entities_";

  private static final List<String> MULTI_VALUED = List.of(PHRASES, SCORES, TEXTRANK, SUMMANDS);
  private static final List<String> ALL =
      List.of(PHRASES, SCORES, TEXTRANK, SUMMANDS, WEIGHTS, STAMP, ERROR);

  private KeyphraseFields() {}

  /** Whether a client's values in this field are replaced by the plugin's. */
  public static boolean owns(String field) {
    return ALL.contains(field);
  }

  /** The stored phrases of a document that was read with {@link #PHRASES} and {@link #SCORES}. */
  public static List<Keyphrase> keyphrases(SolrDocumentBase<?, ?> document) {
    List<String> phrases = FieldValues.strings(document, PHRASES);
    List<Float> scores = FieldValues.floats(document, SCORES);
    List<Keyphrase> keyphrases = new ArrayList<>(phrases.size());
    for (int i = 0; i < Math.min(phrases.size(), scores.size()); i++) {
      keyphrases.add(new Keyphrase(phrases.get(i), scores.get(i)));
    }
    return keyphrases;
  }

  public static Optional<Stamp> stamp(SolrDocumentBase<?, ?> document) {
    return Stamp.parse(FieldValues.first(document, STAMP));
  }

  static void write(SolrInputDocument document, Findings findings) {
    ALL.forEach(document::removeField);
    List<Keyphrase> keyphrases = findings.keyphrases();
    for (int i = 0; i < keyphrases.size(); i++) {
      document.addField(PHRASES, keyphrases.get(i).phrase());
      document.addField(SCORES, keyphrases.get(i).score());
      document.addField(TEXTRANK, findings.textRankScores().get(i));
    }
    if (!keyphrases.isEmpty()) {
      document.setField(SUMMANDS, Summands.encode(keyphrases, entities(document)));
      document.setField(WEIGHTS, findings.weights());
    }
    findings.failure().ifPresent(reason -> document.setField(ERROR, reason));
    document.setField(STAMP, findings.stamp().toString());
  }

  private static List<String> entities(SolrInputDocument document) {
    List<String> entities = new ArrayList<>();
    for (String field : document.getFieldNames()) {
      if (field.startsWith(ENTITIES_PREFIX)) {
        entities.addAll(FieldValues.strings(document, field));
      }
    }
    return entities;
  }

  static void check(IndexSchema schema) {
    for (String name : ALL) {
      SchemaField field = schema.getFieldOrNull(name);
      if (field == null || !serves(field)) {
        throw new SettingException(
            "The schema needs the field '%s' as in solr-config/schema.json: run setup"
                .formatted(name));
      }
    }
  }

  /** A field that Solr cannot read back would be lost in the next atomic update. */
  private static boolean serves(SchemaField field) {
    return (field.multiValued() || !MULTI_VALUED.contains(field.getName()))
        && switch (field.getName()) {
          case PHRASES -> field.stored() && field.indexed() && field.hasDocValues();
          case SUMMANDS -> field.hasDocValues() && field.useDocValuesAsStored();
          case WEIGHTS -> field.stored() && field.indexed();
          default -> field.stored();
        };
  }
}
