package keyphrases.solr.request;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.DocTransformers;
import org.apache.solr.search.ReturnFields;
import org.apache.solr.search.SolrReturnFields;
import org.jspecify.annotations.Nullable;

/** The fields whose own values an {@code fl} returns. */
final class FieldList {
  private static final Pattern ALIAS = Pattern.compile("([\\p{javaJavaIdentifierPart}.-]++)\\s*+:");

  private final ReturnFields fields;

  /** The names under which something else is returned. Solr counts those as wanted too. */
  private final List<String> takenNames;

  FieldList(String[] fl, SolrQueryRequest req) {
    fields = new SolrReturnFields(fl, req);
    takenNames =
        Stream.concat(
                ALIAS.matcher(String.join(",", fl)).results().map(alias -> alias.group(1)),
                names(fields.getTransformer()))
            .toList();
  }

  private static Stream<String> names(@Nullable DocTransformer transformer) {
    return transformer instanceof DocTransformers all
        ? IntStream.range(0, all.size()).mapToObj(i -> all.getTransformer(i).getName())
        : Stream.ofNullable(transformer).map(DocTransformer::getName);
  }

  boolean shows(String field) {
    return fields.wantsField(field) && !takenNames.contains(field);
  }
}
