package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrConfiguration;
import keyphrases.cli.client.SolrRequestException;
import org.apache.lucene.util.IOConsumer;

/** Sends changes to a configset, and can take them back on every core that has loaded them. */
final class Transaction {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration POLL = Duration.ofMillis(100);

  private final SolrClient solr;
  private final Deployment deployment;
  private final Deque<Changes> sent = new ArrayDeque<>();
  private final List<String> reloaded = new ArrayList<>();

  Transaction(SolrClient solr, Deployment deployment) {
    this.solr = solr;
    this.deployment = deployment;
  }

  /** What a dry run shows. */
  static void describe(SolrClient solr, List<Changes> requests, IOConsumer<String> report)
      throws IOException {
    for (Changes changes : requests) {
      report.accept("POST " + solr.url() + changes.path() + "\n" + changes.request());
    }
    if (requests.isEmpty()) {
      report.accept("Nothing to send.");
    }
  }

  /** Solr saves before it reloads, so only a refusal (4xx) leaves nothing to take back. */
  void send(Changes changes) throws IOException {
    sent.push(changes);
    try {
      solr.postJson(changes.path(), changes.request());
    } catch (SolrRequestException e) {
      if (e.status() < 500) {
        sent.pop();
      }
      throw e;
    }
  }

  /** A single Solr's other cores would write their old schema back. A cluster reloads its own. */
  void reloadSharers() throws IOException {
    if (deployment.cloud()) {
      awaitSharers();
      return;
    }
    for (String core : deployment.sharers()) {
      reloaded.add(core);
      reload(core);
    }
  }

  /** Solr answers once the named collection has loaded a change, and the others may lag. */
  private void awaitSharers() throws IOException {
    long started = System.nanoTime();
    for (Deployment.Replica replica : deployment.replicas()) {
      while (!replica.collection().equals(deployment.name())
          && versionIn(solr.sibling(replica.core())) < versionIn(solr)) {
        if (System.nanoTime() - started > PATIENCE.toNanos()) {
          throw new SetupException(replica.core() + " has not loaded the change");
        }
        LockSupport.parkNanos(POLL.toNanos());
      }
    }
  }

  private static int versionIn(SolrClient core) throws IOException {
    return core.get("/config/znodeVersion").path("znodeVersion").path("overlay").asInt();
  }

  private void reload(String core) throws IOException {
    solr.node().get("/admin/cores", "action", "RELOAD", "core", core);
  }

  /** Takes everything back, and gives the exception that says why and with what success. */
  SetupException rollBack(IOException failure) {
    // In this order: rolling back clears Solr's record of why a core did not load.
    String cause = loadFailure(failure);
    String outcome = sent.isEmpty() ? "Nothing was changed." : "Everything is as it was before.";
    try {
      undo();
    } catch (SetupException e) {
      outcome = e.getMessage();
    }
    return new SetupException(cause + "\n" + outcome, failure);
  }

  void undo() throws SetupException {
    Set<String> broken = new TreeSet<>();
    for (; !sent.isEmpty(); sent.pop()) {
      try {
        Changes changes = sent.element();
        solr.postJson(changes.path(), changes.undoRequest(SolrConfiguration.of(solr)));
      } catch (IOException e) {
        if (!isSavedButNotLoaded(e)) {
          throw undoByHand(e);
        }
        broken.add(deployment.name());
      }
    }
    for (String core : reloaded) {
      try {
        reload(core);
      } catch (IOException e) {
        broken.add(core);
      }
    }
    if (!broken.isEmpty()) {
      throw new SetupException(
          "The change was taken back, but Solr cannot reload %s without it either."
              .formatted(String.join(", ", broken)));
    }
  }

  private static boolean isSavedButNotLoaded(IOException failure) {
    return failure instanceof SolrRequestException e
        && e.status() >= 500
        && e.reason().contains("Unable to reload core");
  }

  private SetupException undoByHand(IOException failure) {
    StringBuilder advice = new StringBuilder("Taking the change back failed: ");
    advice.append(failure.getMessage());
    for (Changes changes : sent) {
      advice.append("\nPOST to " + solr.url() + changes.path() + ": " + changes.undoRequest());
    }
    return new SetupException(advice.toString(), failure);
  }

  /** When a reload fails, the answer says only that; the node keeps the cause. */
  private String loadFailure(IOException failure) {
    if (failure instanceof SolrRequestException) {
      try {
        JsonNode failures =
            solr.node().get("/admin/cores", "indexInfo", "false").path("initFailures");
        for (Deployment.Replica replica : deployment.replicas()) {
          if (failures.has(replica.core())) {
            String cause = failures.path(replica.core()).asText();
            return "Solr could not load %s: %s"
                .formatted(replica.core(), cause.replaceAll("[\\w.]+Exception: ?", ""));
          }
        }
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
    }
    return String.valueOf(failure.getMessage());
  }
}
