package keyphrases.cli.client;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.FieldCheck;
import keyphrases.cli.input.FieldNames;
import keyphrases.cli.input.InputDocument;
import org.apache.lucene.util.IOConsumer;

/** The stored documents that match a query, read page by page in the order of their keys. */
public final class SolrDocuments implements Documents {
  /** Few enough for a page of books to fit in memory. */
  private static final int PAGE_SIZE = 200;

  private static final TypeReference<Map<String, Object>> FIELDS = new TypeReference<>() {};

  private final SolrClient solr;
  private final String query;
  private final List<String> queryDefaults;
  private final String uniqueKey;
  private final FieldNames names;
  private final List<String> required;
  private Consumer<String> warnings;
  private long found;

  /**
   * Reads nothing yet.
   *
   * @param required fields that some document must have
   */
  public SolrDocuments(
      SolrSource source,
      String query,
      FieldNames names,
      List<String> required,
      Consumer<String> warnings) {
    this.required = required;
    solr = source.solr();
    this.query = query;
    queryDefaults = source.queryDefaults();
    uniqueKey = source.names().id();
    this.names = names;
    this.warnings = warnings;
  }

  @Override
  public void forEach(IOConsumer<InputDocument> action) throws IOException {
    FieldCheck check = new FieldCheck(names, required);
    String cursor = "";
    for (String next = "*"; !next.equals(cursor); ) {
      cursor = next;
      JsonNode page = page(cursor);
      found = page.path("response").path("numFound").asLong();
      for (JsonNode hit : page.path("response").path("docs")) {
        String key = hit.path(uniqueKey).asText();
        Map<String, Object> fields = SolrClient.JSON.convertValue(hit, FIELDS);
        InputDocument document =
            new InputDocument(solr.url() + ", document " + key, key, fields, names);
        check.add(document);
        action.accept(document);
      }
      next = page.path("nextCursorMark").asText();
    }
    check.endFile(solr.url());
    check.end(solr.url(), warnings);
    warnings = repeated -> {};
  }

  private JsonNode page(String cursor) throws IOException {
    List<String> parameters = new ArrayList<>(queryDefaults);
    Collections.addAll(
        parameters,
        "q",
        query,
        "defType",
        "lucene",
        "fl",
        "*",
        "sort",
        uniqueKey + " asc",
        "rows",
        String.valueOf(PAGE_SIZE),
        "cursorMark",
        cursor,
        "facet",
        "false",
        "hl",
        "false");
    JsonNode page = solr.post("/select", parameters.toArray(String[]::new));
    if (page.path("responseHeader").has("partialResults") || !page.has("nextCursorMark")) {
      throw new IOException(solr.url() + " gave only some of the documents that match");
    }
    return page;
  }

  @Override
  public long expectedCount() {
    return found;
  }
}
