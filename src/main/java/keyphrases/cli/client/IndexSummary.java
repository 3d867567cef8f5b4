package keyphrases.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What an index holds. Unlike a query, this sees fields that are only stored or only indexed, and
 * no handler's defaults bear on it.
 *
 * @param fields each field that has values, with the number of documents that have terms in it
 */
public record IndexSummary(long documents, SortedMap<String, Long> fields) {
  public static final IndexSummary EMPTY = new IndexSummary(0, new TreeMap<>());

  /** Of one core. */
  public static IndexSummary of(SolrClient core) throws IOException {
    JsonNode luke =
        core.get(
            "/admin/luke", "numTerms", "0", "includeIndexFieldFlags", "false", "distrib", "false");
    SortedMap<String, Long> fields = new TreeMap<>();
    for (Map.Entry<String, JsonNode> field : luke.path("fields").properties()) {
      fields.put(field.getKey(), field.getValue().path("docs").asLong());
    }
    return new IndexSummary(luke.path("index").path("numDocs").asLong(), fields);
  }

  public IndexSummary plus(IndexSummary other) {
    SortedMap<String, Long> sums = new TreeMap<>(fields);
    other.fields.forEach((name, count) -> sums.merge(name, count, Long::sum));
    return new IndexSummary(documents + other.documents, sums);
  }
}
