package keyphrases.solr.core;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import keyphrases.schema.FieldLayout;
import keyphrases.schema.FieldTraits;
import org.apache.solr.common.util.Utils;
import org.apache.solr.schema.IndexSchema;

/** A core's schema, described as the Schema API describes it to {@code setup}. */
record LiveSchema(IndexSchema schema) implements FieldLayout.Schema {
  @Override
  public Optional<FieldTraits> field(String name) {
    return Optional.ofNullable(schema.getFieldOrNull(name))
        .map(
            field ->
                FieldTraits.of(
                    asJson(field.getNamedPropertyValues(true)),
                    asJson(field.getType().getNamedPropertyValues(true))));
  }

  @Override
  public Collection<String> declaredNames() {
    return schema.getFields().keySet();
  }

  private static Map<?, ?> asJson(Object properties) {
    return (Map<?, ?>) Utils.fromJSON(Utils.toJSON(properties));
  }
}
