package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.client.SolrRequestException;

/**
 * All that a change to one core's or collection's configuration reaches.
 *
 * @param collections the one that was named, and after it those that share its configset
 * @param replicas of all these
 * @param otherNodes live nodes that hold none of the replicas
 * @param usesTemplate whether the configset is the one that Solr copies for new collections
 */
record Deployment(
    boolean cloud,
    List<String> collections,
    List<Replica> replicas,
    List<String> otherNodes,
    boolean usesTemplate) {
  static final String TEMPLATE = "_default";

  /** One core. On a single Solr, it is a collection of its own. */
  record Replica(String collection, String core, String node, boolean active) {}

  static Deployment of(SolrClient solr) throws IOException {
    String mode = solr.node().get("/admin/info/system").path("mode").asText();
    return mode.equals("solrcloud") ? ofCluster(solr) : ofSingleNode(solr);
  }

  List<String> sharers() {
    return collections.subList(1, collections.size());
  }

  boolean isShared() {
    return usesTemplate || !sharers().isEmpty();
  }

  /** A cluster does this itself. A single Solr's other cores would write their old schema back. */
  void reloadSharers(SolrClient solr) throws IOException {
    for (String core : cloud ? List.<String>of() : sharers()) {
      solr.node().get("/admin/cores", "action", "RELOAD", "core", core);
    }
  }

  private static Deployment ofCluster(SolrClient solr) throws IOException {
    JsonNode cluster =
        solr.node().get("/admin/collections", "action", "CLUSTERSTATUS").path("cluster");
    String name = cluster.path("aliases").path(solr.name()).asText(solr.name());
    JsonNode all = cluster.path("collections");
    if (!all.has(name)) {
      throw new SetupException("'" + name + "' is not one collection: give the URL of one");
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
    return new Deployment(true, collections, replicas, liveNodes, usesTemplate);
  }

  private static Deployment ofSingleNode(SolrClient solr) throws IOException {
    List<String> cores = new ArrayList<>(List.of(solr.name()));
    Optional<String> folder = configFolder(solr);
    JsonNode status = solr.node().get("/admin/cores", "indexInfo", "false").path("status");
    for (Map.Entry<String, JsonNode> core : status.properties()) {
      if (folder.isPresent()
          && !core.getKey().equals(solr.name())
          && folder.equals(configFolder(solr.sibling(core.getKey())))) {
        cores.add(core.getKey());
      }
    }
    List<Replica> replicas =
        cores.stream().map(core -> new Replica(core, core, solr.node().url(), true)).toList();
    boolean usesTemplate = folder.orElse("").replace('\\', '/').contains("/" + TEMPLATE + "/conf/");
    return new Deployment(false, cores, replicas, List.of(), usesTemplate);
  }

  /** No API names a single core's configset, but the answer for a missing file has its path. */
  private static Optional<String> configFolder(SolrClient core) throws IOException {
    try {
      core.get("/admin/file", "file", Installer.PROBE);
      return Optional.empty();
    } catch (SolrRequestException e) {
      return Optional.of(e.reason()).filter(reason -> reason.contains(Installer.PROBE + "]"));
    }
  }
}
