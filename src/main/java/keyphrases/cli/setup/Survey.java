package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrConfiguration;
import keyphrases.cli.client.SolrRequestException;

/**
 * Learns which nodes have the JAR and which cores share a configset, from a handler that it
 * declares, asks and deletes. The handler is lazy, so a core without the JAR still loads. Solr's
 * own refusals would tell the same, but it logs each as an error.
 */
final class Survey {
  private static final String PATH = "/keyphrases-survey";
  private static final Declaration HANDLER =
      new Declaration(
          "requesthandler",
          JsonNodeFactory.instance
              .objectNode()
              .put("name", PATH)
              .put("class", "keyphrases.solr.SurveyHandler")
              .put("startup", "lazy"));

  private Survey() {}

  /** The deployment as it really is. Empty if the Config API is switched off. */
  static Optional<Deployment> of(SolrClient solr, Deployment presumed) throws IOException {
    Changes declaring = new Changes(Changes.CONFIG);
    // A run that was killed may have left the handler behind.
    if (SolrConfiguration.of(solr).plugin(HANDLER.kind(), PATH).isPresent()) {
      declaring.replace(HANDLER, Optional.empty());
    } else {
      declaring.add(HANDLER);
    }
    Transaction transaction = new Transaction(solr, presumed);
    Deployment found;
    try {
      transaction.send(declaring);
      found = ask(solr, presumed);
    } catch (IOException e) {
      if (isEditingOff(e)) {
        return Optional.empty();
      }
      throw transaction.rollBack(lacksClass(e) ? missingJar(List.of(solr.node().url())) : e);
    }
    transaction.undo();
    return Optional.of(found);
  }

  static boolean isEditingOff(IOException failure) {
    return failure instanceof SolrRequestException e
        && e.reason().contains("editing is not enabled");
  }

  private static Deployment ask(SolrClient solr, Deployment presumed) throws IOException {
    if (presumed.cloud()) {
      requireJar(solr, presumed);
      return presumed;
    }
    JsonNode answer = solr.get(PATH);
    List<String> cores = new ArrayList<>();
    answer.path("cores").forEach(core -> cores.add(core.asText()));
    return Deployment.ofCores(solr, cores, answer.path("template").asBoolean(), true);
  }

  private static void requireJar(SolrClient solr, Deployment cluster) throws IOException {
    Set<String> lacking = new TreeSet<>();
    for (Deployment.Replica replica : cluster.replicas()) {
      try {
        solr.sibling(replica.core()).get(PATH);
      } catch (SolrRequestException e) {
        if (!lacksClass(e)) {
          throw e;
        }
        lacking.add(replica.node());
      }
    }
    if (!lacking.isEmpty()) {
      throw missingJar(lacking);
    }
  }

  private static boolean lacksClass(IOException failure) {
    return failure instanceof SolrRequestException e && e.reason().contains("Error loading class");
  }

  private static SetupException missingJar(Collection<String> nodes) {
    return new SetupException(
        ("solr-keyphrases.jar is missing on %s, or older than this command. Copy it to Solr's lib"
                + " folder there, restart Solr, and run setup again.")
            .formatted(String.join(", ", nodes)));
  }
}
