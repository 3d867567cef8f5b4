package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrRequestException;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;
import org.apache.lucene.util.IOConsumer;

/** Checks, changes and verifies one core or collection, and takes back what did not work. */
public final class Installer {
  private static final String SAMPLE = "Offshore wind farms supply a growing share of electricity.";

  /** Solr logs each request that it refuses as an error, which then shows this name. */
  static final String PROBE = "harmless-probe-by-keyphrases-setup";

  private final SolrClient solr;
  private final boolean dryRun;
  private final boolean sharingAllowed;
  private final IOConsumer<String> report;
  private final ConfigPlan config;
  private final Deployment deployment;

  /**
   * Reads the present configuration.
   *
   * @param dryRun only to report the requests
   * @param sharingAllowed whether to change a configset that others use too
   */
  public Installer(
      SolrClient solr, boolean dryRun, boolean sharingAllowed, IOConsumer<String> report)
      throws IOException {
    this.solr = solr;
    this.dryRun = dryRun;
    this.sharingAllowed = sharingAllowed;
    this.report = report;
    config = new ConfigPlan(solr);
    deployment = Deployment.of(solr);
  }

  /** Whether the plugin was on before this installer changed anything. */
  public boolean wasOn() {
    return config.settings().isPresent();
  }

  /**
   * Settings that are not given keep their values, and an empty value restores the default.
   *
   * @param sparseAllowed whether a source field may give way to one that few documents have
   */
  public void switchOn(Map<String, String> given, boolean sparseAllowed) throws IOException {
    boolean wasOn = wasOn();
    Map<String, String> values = new LinkedHashMap<>(config.settings().orElse(Map.of()));
    values.putAll(given);
    values.values().removeIf(String::isBlank);
    if (!wasOn && !values.containsKey(SolrSettings.TEXT.name())) {
      throw new SetupException("Name the fields that hold the documents' text, with --text");
    }
    Settings settings = Settings.of(SolrSettings.CORE, values);
    requireActiveReplicas();
    Changes plugins = config.toSwitchOn(values);
    Changes fields = SchemaPlan.changes(solr, deployment, wasOn, settings);
    if (wasOn && !sparseAllowed) {
      new SourceCoverage(solr).requireKept(config.settings().orElseThrow(), settings);
    }
    boolean needsEditing = !fields.isEmpty() && !isSchemaEditable();
    if (needsEditing) {
      report.accept(
          "<!-- For the schema, in place of any of the same name. -->\n" + Xml.of(fields));
    }
    if (dryRun) {
      describe(needsEditing ? List.of(plugins) : List.of(fields, plugins));
    } else if (needsEditing) {
      throw new SetupException(
          "This schema is edited by hand. Add the XML to it, reload, and run setup again.");
    } else if (fields.isEmpty() && plugins.isEmpty()) {
      verify();
      report.accept("Keyphrases are on for " + solr.name() + " already, with " + settings + ".");
    } else {
      requireConsent();
      requireJar(plugins);
      apply(List.of(fields, plugins));
      deployment.reloadSharers(solr);
      report.accept("Keyphrases are on for " + solr.name() + ", with " + settings + ".");
    }
  }

  /** Fields and their values stay. */
  public void switchOff() throws IOException {
    if (!config.handWritten().isEmpty()) {
      throw new SetupException(removeByHand(config) + " Nothing was changed.");
    }
    Changes plugins = config.toSwitchOff();
    if (dryRun) {
      describe(List.of(plugins));
      return;
    }
    if (!plugins.isEmpty()) {
      requireConsent();
      solr.postJson(plugins.path(), plugins.request());
      requireNoneUncovered();
      deployment.reloadSharers(solr);
      report.accept(plugins.summary());
    }
    report.accept(
        "Keyphrases are off for " + solr.name() + ". Stored phrases and their fields stay.");
  }

  /** A plugin in the overlay hides its twin in solrconfig.xml, which shows only once it is gone. */
  private void requireNoneUncovered() throws IOException {
    ConfigPlan left = new ConfigPlan(solr);
    if (!left.handWritten().isEmpty()) {
      Changes back = left.toRestore(config);
      try {
        solr.postJson(back.path(), back.request());
      } catch (IOException e) {
        throw new SetupException(
            "%s Restoring the settings failed: %s\nPOST to %s: %s"
                .formatted(
                    removeByHand(left), e.getMessage(), solr.url() + back.path(), back.request()),
            e);
      }
      throw new SetupException(removeByHand(left) + " Everything is as it was before.");
    }
  }

  private static String removeByHand(ConfigPlan plan) {
    return ("No API can remove what solrconfig.xml declares: %s. Delete the plugin's elements from"
            + " solrconfig.xml by hand, reload, and run setup --remove again.")
        .formatted(String.join(", ", plan.handWritten()));
  }

  private void describe(List<Changes> requests) throws IOException {
    for (Changes changes : requests) {
      if (!changes.isEmpty()) {
        report.accept("POST " + solr.url() + changes.path() + "\n" + changes.request());
      }
    }
    if (requests.stream().allMatch(Changes::isEmpty)) {
      report.accept("Nothing to send.");
    } else if (deployment.isShared()) {
      report.accept(sharing());
    }
  }

  private String sharing() {
    List<String> others = new ArrayList<>(deployment.sharers());
    if (deployment.usesTemplate()) {
      others.add("all that is created from " + Deployment.TEMPLATE + " later");
    }
    return ("%s shares its configset with %s. Give it a copy of its own, or add --shared-configset"
            + " to change them all.")
        .formatted(solr.name(), String.join(", ", others));
  }

  private void requireConsent() throws SetupException {
    if (!sharingAllowed && deployment.isShared()) {
      throw new SetupException(sharing() + " Nothing was changed.");
    }
  }

  private void requireActiveReplicas() throws SetupException {
    for (Deployment.Replica replica : deployment.replicas()) {
      if (!replica.active()) {
        throw new SetupException(
            "The replica %s on %s is not active, so it cannot be checked. Nothing was changed."
                .formatted(replica.core(), replica.node()));
      }
    }
  }

  /** No GET tells. An unknown command changes nothing, and is refused in other words. */
  private boolean isSchemaEditable() throws IOException {
    try {
      solr.postJson(Changes.SCHEMA, "{\"" + PROBE + "\": {}}");
      return true;
    } catch (SolrRequestException e) {
      return !e.reason().contains("not editable");
    }
  }

  /** Solr loads a class before it saves anything, and ours then refuses the unknown setting. */
  private void requireJar(Changes plugins) throws IOException {
    Changes probe = new Changes(Changes.CONFIG);
    probe.add(config.processor(Map.of(PROBE, "true")));
    Set<String> lacking = new TreeSet<>();
    for (Deployment.Replica replica : deployment.replicas()) {
      try {
        solr.sibling(replica.core()).postJson(probe.path(), probe.request());
      } catch (SolrRequestException e) {
        if (e.reason().contains("Error loading class")) {
          lacking.add(replica.node());
        } else if (e.reason().contains("editing is not enabled")) {
          report.accept("<!-- For solrconfig.xml. -->\n" + Xml.of(plugins));
          throw new SetupException("The Config API is switched off. Add the XML by hand.", e);
        } else if (!e.reason().contains("'" + PROBE + "'")) {
          throw e;
        }
      }
    }
    if (!lacking.isEmpty()) {
      throw new SetupException(
          ("solr-keyphrases.jar is missing on %s. Copy it to Solr's lib folder there, restart"
                  + " Solr, and run setup again. Nothing was changed.")
              .formatted(String.join(", ", lacking)));
    }
    for (String node : deployment.otherNodes()) {
      report.accept(node + " holds no replica, and was not checked. It needs the JAR to take one.");
    }
  }

  private void apply(List<Changes> requests) throws IOException {
    Deque<Changes> sent = new ArrayDeque<>();
    try {
      for (Changes changes : requests) {
        if (!changes.isEmpty()) {
          send(changes, sent);
        }
      }
      verify();
    } catch (IOException e) {
      // In this order: rolling back clears Solr's record of why a core did not load.
      String cause = loadFailure(e);
      throw new SetupException(cause + "\n" + rollBack(sent), e);
    }
    for (Changes changes : requests) {
      if (!changes.isEmpty()) {
        report.accept(changes.summary());
      }
    }
  }

  /** Solr saves before it reloads, so only a refusal (4xx) leaves nothing to take back. */
  private void send(Changes changes, Deque<Changes> sent) throws IOException {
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

  private void verify() throws IOException {
    if (!solr.post("/keyphrases", "text", SAMPLE).path("keyphrases").isArray()) {
      throw new SetupException("/keyphrases does not answer with keyphrases");
    }
    try {
      if (!solr.get("/select", "q", "*:*", "rows", "0", "keyphrases", "true").has("keyphrases")) {
        throw new SetupException("/select does not answer keyphrases=true with keyphrases");
      }
    } catch (SolrRequestException e) {
      if (e.status() != 404) {
        throw e;
      }
    }
  }

  /** When a reload fails, the answer says only that; the node keeps the cause. */
  private String loadFailure(IOException failure) {
    try {
      JsonNode failures =
          solr.node().get("/admin/cores", "indexInfo", "false").path("initFailures");
      for (Deployment.Replica replica : deployment.replicas()) {
        if (failures.has(replica.core())) {
          String cause = failures.path(replica.core()).asText();
          return "Solr could not load the change: " + cause.replaceAll("[\\w.]+Exception: ?", "");
        }
      }
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    return String.valueOf(failure.getMessage());
  }

  private String rollBack(Deque<Changes> sent) {
    try {
      for (; !sent.isEmpty(); sent.pop()) {
        solr.postJson(sent.element().path(), sent.element().undoRequest());
      }
      return "Everything is as it was before.";
    } catch (IOException e) {
      StringBuilder advice = new StringBuilder("Rolling back failed too: " + e.getMessage());
      for (Changes changes : sent) {
        advice.append("\nPOST to " + solr.url() + changes.path() + ": " + changes.undoRequest());
      }
      return advice.toString();
    }
  }
}
