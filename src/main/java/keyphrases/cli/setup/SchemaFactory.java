package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrConfiguration;
import keyphrases.cli.client.SolrRequestException;
import org.jsoup.parser.Parser;

/** Tells whether the Schema API may edit a schema, without making Solr refuse a request. */
final class SchemaFactory {
  private static final String FILE = "solrconfig.xml";

  private SchemaFactory() {}

  /** True also where a property, an included file or a hidden one says otherwise. */
  static boolean seemsEditable(SolrClient solr, SolrConfiguration inForce) throws IOException {
    JsonNode factory = inForce.tree().path("schemaFactory");
    if (factory.isMissingNode()) {
      return true;
    }
    return factory.path("class").asText().endsWith("ManagedIndexSchemaFactory")
        && !isDeclaredImmutable(solr);
  }

  /** The factory consumes its arguments, so the Config API does not show them. */
  private static boolean isDeclaredImmutable(SolrClient solr) throws IOException {
    return Deployment.files(solr).has(FILE)
        && Parser.xmlParser()
            .parseInput(solr.configFile(FILE), "")
            .select("schemaFactory > [name=mutable]")
            .text()
            .equals("false");
  }

  /** Whether Solr's refusal to edit the schema is what caused this. */
  static boolean refused(SetupException failure) {
    return failure.getCause() instanceof SolrRequestException e
        && e.status() == 400
        && (e.reason().contains("schema is not editable") || e.reason().contains("is immutable"));
  }
}
