package keyphrases.solr.reindex;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import keyphrases.solr.KeyphraseFields;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.schema.BinaryField;
import org.apache.solr.schema.CopyField;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.LatLonPointSpatialField;
import org.apache.solr.schema.PrimitiveFieldType;
import org.apache.solr.schema.RankField;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.SortableTextField;

/** What the schema says of the fields in an index: which of them a rewrite can bring back. */
final class FieldRules {
  /** The one objection that the owner's word lifts. */
  static final String UNVOUCHED =
      "is a copyField target that --copies does not name, so it could hold values of its own";

  /** Solr fills these itself for every document that it writes. */
  private static final Set<String> NESTING =
      Set.of(
          IndexSchema.ROOT_FIELD_NAME,
          IndexSchema.NEST_PATH_FIELD_NAME,
          IndexSchema.NEST_PARENT_FIELD_NAME);

  private final IndexSchema schema;
  private final Set<String> vouchedFor;
  private final Set<String> copyTargets = new HashSet<>();
  private final Set<String> polyFields = new HashSet<>();
  private final Set<String> docValuesOnly = new TreeSet<>();
  private final Map<String, String> objections = new HashMap<>();

  /**
   * @param vouchedFor the copyField targets that hold only copies, by their owner's word
   */
  FieldRules(IndexSchema schema, FieldInfos fields, Set<String> vouchedFor) {
    this.schema = schema;
    this.vouchedFor = vouchedFor;
    for (FieldInfo info : fields) {
      SchemaField field = schema.getFieldOrNull(info.name);
      if (field != null) {
        // The schema does not count what a rule such as dest="*_str" fills as a target.
        schema.getCopyFieldsList(info.name).forEach(this::addTarget);
        if (schema.isCopyFieldTarget(field)) {
          copyTargets.add(info.name);
        }
        if (field.isPolyField()) {
          polyFields.add(info.name);
        }
        if (!field.stored() && isReadable(field)) {
          docValuesOnly.add(info.name);
        }
      }
    }
    for (FieldInfo info : fields) {
      findObjection(info.name).ifPresent(reason -> objections.put(info.name, reason));
    }
  }

  private void addTarget(CopyField copy) {
    copyTargets.add(copy.getDestination().getName());
  }

  /** The field whose terms are the ids that an update replaces documents by. */
  static String blockField(IndexSchema schema) {
    return schema.isUsableForChildDocs()
        ? IndexSchema.ROOT_FIELD_NAME
        : schema.getUniqueKeyField().getName();
  }

  /** Whether the values that were posted in a field can be read again. */
  static boolean isReadable(SchemaField field) {
    FieldType type = field.getType();
    boolean decodable =
        type instanceof PrimitiveFieldType
            || type instanceof LatLonPointSpatialField
            || type instanceof SortableTextField
            || type instanceof BinaryField;
    return field.stored() || (field.hasDocValues() && field.useDocValuesAsStored() && decodable);
  }

  /** Why no document that has this field may be rewritten. */
  Optional<String> objection(String field) {
    return Optional.ofNullable(objections.get(field));
  }

  boolean isCopyTarget(String field) {
    return copyTargets.contains(field);
  }

  /** The fields to read from docValues. */
  Set<String> docValuesOnly() {
    return docValuesOnly;
  }

  private Optional<String> findObjection(String name) {
    if (name.equals(IndexSchema.ROOT_FIELD_NAME) && !schema.isUsableForChildDocs()) {
      return Optional.of("is in the index, but the schema no longer allows nested documents");
    } else if (KeyphraseFields.owns(name)
        || NESTING.contains(name)
        || name.equals(CommonParams.VERSION_FIELD)) {
      return Optional.empty();
    } else if (name.equals(RankField.INTERNAL_RANK_FIELD_NAME)) {
      return Optional.of("holds rank fields, whose values cannot be read back");
    }
    SchemaField field = schema.getFieldOrNull(name);
    if (field == null) {
      return isPart(name)
          ? Optional.empty()
          : Optional.of("is in the index, but not in the schema");
    } else if (isCopyTarget(name)) {
      return objectionToCopies(name);
    } else if (isPreAnalyzed(field) && field.indexed()) {
      return Optional.of("is pre-analyzed, and its tokens are not stored");
    } else if (isReadable(field) || isPart(name)) {
      return Optional.empty();
    }
    return Optional.of(
        field.hasDocValues()
            ? "is not stored, and its docValues do not serve as stored values"
            : "is not stored");
  }

  /** Named as a currency or a point names its parts. {@link LossCheck} sees that it is one. */
  private boolean isPart(String name) {
    return polyFields.stream().anyMatch(whole -> name.startsWith(whole + "_"));
  }

  private Optional<String> objectionToCopies(String target) {
    // A source that is neither indexed nor stored is missing from the index's list of fields.
    List<String> unreadable =
        Stream.concat(schema.getCopySources(target).stream(), schema.getFields().keySet().stream())
            .filter(source -> isTraceless(source) && copies(source, target))
            .distinct()
            .sorted()
            .toList();
    if (!unreadable.isEmpty()) {
      return Optional.of("holds copies of what is not stored: " + String.join(", ", unreadable));
    } else if (vouchedFor.contains(target)) {
      return Optional.empty();
    }
    return Optional.of(UNVOUCHED);
  }

  private boolean isTraceless(String name) {
    SchemaField field = schema.getFieldOrNull(name);
    return field != null && !field.indexed() && !field.stored() && !field.hasDocValues();
  }

  private boolean copies(String source, String target) {
    return schema.getCopyFieldsList(source).stream()
        .anyMatch(copy -> copy.getDestination().getName().equals(target));
  }

  /** By name, since Solr 10 has no such class. */
  private static boolean isPreAnalyzed(SchemaField field) {
    for (Class<?> type = field.getType().getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().equals("org.apache.solr.schema.PreAnalyzedField")) {
        return true;
      }
    }
    return false;
  }
}
