package keyphrases.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;

/** A core of a single Solr, as an administrator who edits its files sees it. */
record SetupCore(TestSolr solr, String name, Path schemaFile) {
  static final String BY_HAND = "<schemaFactory class='ClassicIndexSchemaFactory'/>";
  private static final String SCHEMA = "managed-schema.xml";

  /** The schema is in the same file, whether it is managed or not. */
  static SetupCore create(TestSolr solr, String name, TestConfig config) throws IOException {
    Path conf = solr.conf(name);
    config.writeTo(conf);
    return new SetupCore(solr, name, conf.resolve(SCHEMA)).load();
  }

  /** Another core on this one's configset. Unless that is managed, it has a copy of the schema. */
  SetupCore sibling(String name) throws IOException {
    Path copy = Files.copy(schemaFile, schemaFile.resolveSibling(name + ".xml"));
    return new SetupCore(solr, name, copy).load();
  }

  private SetupCore load() {
    String configset = schemaFile.getParent().getParent().toString();
    String schema = schemaFile.getFileName().toString();
    solr.load(name, "configSet", configset, "schema", schema);
    return this;
  }

  String url() {
    return solr.url() + "/" + name;
  }

  TestCollection client() {
    return new TestCollection(url());
  }

  void reload() {
    client().reload();
  }

  String schema() throws IOException {
    return Files.readString(schemaFile);
  }

  void replaceSchema(String xml) throws IOException {
    Files.writeString(schemaFile, xml);
    reload();
  }

  /** Follows the advice of a run of setup. */
  void paste(Cli setup) throws IOException {
    replaceSchema(schema().replace("</schema>", xmlOf(setup) + "</schema>"));
  }

  static String xmlOf(Cli setup) {
    return setup.out().lines().filter(l -> l.startsWith("<")).collect(Collectors.joining("\n"));
  }

  /** All that setup may change. */
  static List<Object> state(TestCollection core) {
    JsonNode overlay = core.get("/config/overlay").path("overlay");
    return List.of(core.get("/schema").path("schema"), Set.copyOf(overlay.findParents("name")));
  }
}
