package keyphrases.solr.update;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import keyphrases.solr.core.KeyphraseFields;
import org.apache.solr.request.DelegatingSolrQueryRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.CopyField;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the plugin's fields out of an owner's catch-all field, whose searches would otherwise find
 * and rank other documents. A rule such as {@code <copyField source="*">} has no way to leave a
 * field out. But Solr builds a Lucene document by the schema of the command's request, so for that
 * one step a copy of the command gets a request whose schema has no such rule for our fields.
 */
final class CopyExemption {
  /** A wildcard rule that starts so is meant for us. */
  private static final List<String> OUR_PREFIXES = List.of("keyphrase", "entities_");

  private final KeyphraseFields fields;
  private volatile @Nullable View latest;

  CopyExemption(KeyphraseFields fields) {
    this.fields = fields;
  }

  UpdateRequestProcessor before(UpdateRequestProcessor indexing) {
    return new UpdateRequestProcessor(indexing) {
      @Override
      public void processAdd(AddUpdateCommand cmd) throws IOException {
        SolrQueryRequest req = cmd.getReq();
        // An in-place update holds none of our fields.
        boolean exempt =
            req.getSchema().getDynamicCopyFields().length > 0 && !cmd.isInPlaceUpdate();
        super.processAdd(
            exempt ? new CommandCopy(cmd, withSchema(req, viewOf(req.getSchema()))) : cmd);
      }
    };
  }

  private static SolrQueryRequest withSchema(SolrQueryRequest req, IndexSchema schema) {
    return new DelegatingSolrQueryRequest(req) {
      @Override
      public IndexSchema getSchema() {
        return schema;
      }
    };
  }

  /** A schemaless core gets a new schema with each field that it guesses. */
  @SuppressWarnings("ReferenceEquality")
  private View viewOf(IndexSchema schema) {
    View view = latest;
    if (view == null || view.original != schema) {
      view = new View(schema, fields);
      latest = view;
    }
    return view;
  }

  /** Shares the original's tables, as Solr's own copies of a schema do. */
  private static final class View extends IndexSchema {
    private final IndexSchema original;
    private final KeyphraseFields own;

    View(IndexSchema original, KeyphraseFields own) {
      super(
          original.getDefaultLuceneMatchVersion(), original.getResourceLoader(), new Properties());
      this.original = original;
      this.own = own;
      fields = original.getFields();
      fieldTypes = original.getFieldTypes();
      dynamicFields = original.getDynamicFields();
      requiredFields = original.getRequiredFields();
      fieldsWithDefaultValue = original.getFieldsWithDefaultValue();
      uniqueKeyField = original.getUniqueKeyField();
      if (uniqueKeyField != null) {
        uniqueKeyFieldName = uniqueKeyField.getName();
        uniqueKeyFieldType = uniqueKeyField.getType();
      }
      copyFieldsMap = original.getCopyFieldsMap();
      dynamicCopyFields =
          Arrays.stream(original.getDynamicCopyFields())
              .filter(rule -> OUR_PREFIXES.stream().anyMatch(rule.getRegex()::startsWith))
              .toArray(DynamicCopy[]::new);
    }

    @Override
    public List<CopyField> getCopyFieldsList(String source) {
      return own.owns(source)
          ? super.getCopyFieldsList(source)
          : original.getCopyFieldsList(source);
    }

    @Override
    public List<String> getCopySources(String target) {
      return original.getCopySources(target);
    }

    @Override
    public boolean isCopyFieldTarget(SchemaField field) {
      return original.isCopyFieldTarget(field);
    }
  }
}
