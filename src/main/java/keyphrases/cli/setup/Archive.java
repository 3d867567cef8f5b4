package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import keyphrases.cli.client.IndexSummary;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrRequestException;
import keyphrases.schema.FieldGlob;

/** One core or collection, with its schema and what its replicas hold. */
record Archive(String name, SolrClient solr, SchemaView schema, IndexSummary index) {
  private static final int SAMPLE = 100;

  static Archive of(String name, SolrClient solr, Deployment deployment) throws IOException {
    IndexSummary index = IndexSummary.EMPTY;
    for (Deployment.Replica replica : deployment.replicas()) {
      if (replica.collection().equals(name)) {
        index = index.plus(IndexSummary.of(solr.sibling(replica.core())));
      }
    }
    return new Archive(name, solr.sibling(name), new SchemaView(solr.sibling(name)), index);
  }

  /** The fields that have values, and this name or one that matches this glob. */
  List<String> filled(String glob) {
    return index.fields().keySet().stream().filter(new FieldGlob(glob)::matches).toList();
  }

  long documentsWithTerms(String field) {
    return index.fields().getOrDefault(field, 0L);
  }

  /** The clause that finds the documents with a field, if the schema and the index let one. */
  Optional<String> having(String field) {
    return schema
        .field(field)
        .filter(traits -> traits.docValues() || (traits.indexed() && documentsWithTerms(field) > 0))
        .map(traits -> field.replaceAll("\\W", "\\\\$0") + ":*");
  }

  /** The first hits with these fields. None if the core has no {@code /select}. */
  JsonNode sample(String query, List<String> fields) throws IOException {
    try {
      return solr.get(
              "/select",
              "q",
              query,
              "defType",
              "lucene",
              "fq",
              "*:*",
              "rows",
              "" + SAMPLE,
              "fl",
              String.join(",", fields),
              "facet",
              "false",
              "hl",
              "false",
              "spellcheck",
              "false")
          .path("response")
          .path("docs");
    } catch (SolrRequestException e) {
      if (e.status() != 404) {
        throw e;
      }
      return MissingNode.getInstance();
    }
  }
}
