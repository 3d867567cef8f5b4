package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrRequestException;

/**
 * All that a change to one core's or collection's configuration reaches.
 *
 * @param collections the one that was named, and after it those that share its configset
 * @param replicas of all these
 * @param otherNodes live nodes that hold none of the replicas
 * @param usesTemplate whether the configset is the one that Solr copies for new collections
 * @param certain false where only a {@link Survey} can tell a shared configset from a copy
 */
record Deployment(
    boolean cloud,
    List<String> collections,
    List<Replica> replicas,
    List<String> otherNodes,
    boolean usesTemplate,
    boolean certain) {
  private static final String TEMPLATE = "_default";
  private static final String TEMPLATES_SCHEMA = "default-config";

  /** One core. On a single Solr, it is a collection of its own. */
  record Replica(String collection, String core, String node, boolean active) {}

  /** Only reads. */
  static Deployment of(SolrClient solr) throws IOException {
    String mode = solr.node().get("/admin/info/system").path("mode").asText();
    return mode.equals("solrcloud") ? ofCluster(solr) : ofLookalikes(solr);
  }

  /** The core or collection that was named, be it by an alias. */
  String name() {
    return collections.get(0);
  }

  List<String> sharers() {
    return collections.subList(1, collections.size());
  }

  boolean isShared() {
    return usesTemplate || !sharers().isEmpty();
  }

  /** Who else would change, and how to go on. */
  String sharing() {
    List<String> others = new ArrayList<>(sharers());
    if (usesTemplate) {
      others.add("all that is created from " + TEMPLATE + " later");
    }
    return ("%s %s its configset with %s. Add --alone to change only %1$s, or --shared-configset"
            + " to change them all.")
        .formatted(name(), certain ? "shares" : "seems to share", String.join(", ", others));
  }

  void requireActive() throws SetupException {
    for (Replica replica : replicas) {
      if (!replica.active()) {
        throw SetupException.refusal(
            "The replica %s on %s is not active, so it cannot be checked."
                .formatted(replica.core(), replica.node()));
      }
    }
  }

  private static Deployment ofCluster(SolrClient solr) throws IOException {
    JsonNode cluster =
        solr.node().get("/admin/collections", "action", "CLUSTERSTATUS").path("cluster");
    String name = cluster.path("aliases").path(solr.name()).asText(solr.name());
    JsonNode all = cluster.path("collections");
    if (!all.has(name)) {
      throw SetupException.refusal("'" + name + "' is not one collection: give the URL of one.");
    }
    List<String> liveNodes = new ArrayList<>();
    cluster.path("live_nodes").forEach(node -> liveNodes.add(node.asText()));
    List<String> collections = new ArrayList<>();
    List<Replica> replicas = new ArrayList<>();
    for (Map.Entry<String, JsonNode> collection : all.properties()) {
      if (collection.getValue().path("configName").equals(all.path(name).path("configName"))) {
        collections.add(
            collection.getKey().equals(name) ? 0 : collections.size(), collection.getKey());
        for (JsonNode replica : collection.getValue().path("shards").findParents("core")) {
          String node = replica.path("node_name").asText();
          boolean active =
              replica.path("state").asText().equals("active") && liveNodes.contains(node);
          replicas.add(
              new Replica(collection.getKey(), replica.path("core").asText(), node, active));
        }
      }
    }
    replicas.forEach(replica -> liveNodes.remove(replica.node()));
    boolean usesTemplate = all.path(name).path("configName").asText().equals(TEMPLATE);
    return new Deployment(true, collections, replicas, liveNodes, usesTemplate, true);
  }

  /** No API names a single core's configset. A fresh copy has the same files, sizes and dates. */
  private static Deployment ofLookalikes(SolrClient solr) throws IOException {
    List<String> others = new ArrayList<>();
    solr.node()
        .get("/admin/cores", "indexInfo", "false")
        .path("status")
        .fieldNames()
        .forEachRemaining(others::add);
    others.remove(solr.name());
    JsonNode files = files(solr);
    List<String> alike = new ArrayList<>();
    for (String core : others) {
      if (files.equals(files(solr.sibling(core)))) {
        alike.add(core);
      }
    }
    String schema = solr.get("/schema/name").path("name").asText();
    return ofCores(solr, alike, false, alike.isEmpty() && !schema.equals(TEMPLATES_SCHEMA));
  }

  /** The configuration folder, as far as the core shows it. */
  static JsonNode files(SolrClient core) throws IOException {
    try {
      return core.get("/admin/file").path("files");
    } catch (SolrRequestException e) {
      // Cores that will not show their files may still share them.
      return MissingNode.getInstance();
    }
  }

  static Deployment ofCores(
      SolrClient solr, Collection<String> sharers, boolean usesTemplate, boolean certain) {
    List<String> cores =
        Stream.concat(Stream.of(solr.name()), sharers.stream().sorted()).distinct().toList();
    List<Replica> replicas =
        cores.stream().map(core -> new Replica(core, core, solr.node().url(), true)).toList();
    return new Deployment(false, cores, replicas, List.of(), usesTemplate, certain);
  }
}
