package keyphrases.solr;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import keyphrases.Programs;
import org.apache.commons.io.file.PathUtils;
import org.apache.solr.common.cloud.SolrZkClient;
import org.apache.solr.common.cloud.ZkMaintenanceUtils;

/**
 * A stock Solr distribution, started on loopback by its own {@code bin/solr}, with the packaged
 * plugin in its home's {@code lib}. The security manager is as Solr ships it, the heap is Solr's
 * default of 512 MB, and the module {@code analysis-extras} is loaded, with its older OpenNLP. The
 * distribution itself is only read.
 *
 * <p>Put what else a test needs into {@code home} first: more JARs in {@code lib}, or a {@code
 * security.json}.
 */
public final class StockSolr implements AutoCloseable {
  /** The system property that names the folder which holds {@code bin/solr}. */
  public static final String DISTRIBUTION = "stock.solr";

  /** The system property that names the JDK to run it on, if not the tests' own. */
  public static final String JDK = "stock.java";

  private static final int ZOOKEEPER_OFFSET = 1000;
  private static final int STOP_OFFSET = -1000;
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Path home;
  private final boolean cloud;
  private final int port = freePort();
  private final Process process;

  private StockSolr(Path home, boolean cloud, List<String> jvmOptions) throws IOException {
    this.home = home.toAbsolutePath();
    this.cloud = cloud;
    Path script = distribution().resolve("bin/solr");
    PathUtils.copyDirectory(distribution().resolve("server/solr"), home);
    PathUtils.copyFileToDirectory(
        Programs.PLUGIN_JAR, Files.createDirectories(home.resolve("lib")));

    List<String> command =
        new ArrayList<>(List.of(script.toString(), "start", "-f", "-p", "" + port));
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--force");
    }
    if (!cloud && Files.readString(script).contains("--user-managed")) {
      command.add("--user-managed");
    }
    Path jdk = Path.of(System.getProperty(JDK, System.getProperty("java.home")));
    ProcessBuilder builder = new ProcessBuilder(command);
    // None of the user's own settings: they could name another Solr's ZooKeeper.
    builder.environment().keySet().removeIf(name -> name.matches("(SOLR|ZK|STOP)_.*"));
    builder
        .environment()
        .putAll(
            Map.of(
                "SOLR_INCLUDE", script.resolveSibling("solr.in.sh").toString(),
                "SOLR_HOME", this.home.toString(),
                "SOLR_LOGS_DIR", this.home.resolve("logs").toString(),
                "SOLR_PID_DIR", this.home.toString(),
                "SOLR_JAVA_HOME", jdk.toString(),
                "SOLR_SECURITY_MANAGER_ENABLED", Boolean.toString(hasSecurityManager(jdk)),
                "SOLR_MODE", cloud ? "solrcloud" : "user-managed",
                "SOLR_MODULES", "analysis-extras",
                "SOLR_OPTS", String.join(" ", jvmOptions)));
    process = builder.redirectErrorStream(true).redirectOutput(console().toFile()).start();
  }

  /** JDK 24 dropped it. Solr before 9.10 asks for it all the same, and then does not start. */
  private static boolean hasSecurityManager(Path jdk) throws IOException {
    Properties release = new Properties();
    release.load(new StringReader(Files.readString(jdk.resolve("release"))));
    String version = release.getProperty("JAVA_VERSION").replace("\"", "");
    return Runtime.Version.parse(version).feature() < 24;
  }

  public static boolean isAvailable() {
    return !System.getProperty(DISTRIBUTION, "").isEmpty();
  }

  /** The distribution's own folder, also where a package manager links to its script. */
  public static Path distribution() throws IOException {
    return Path.of(System.getProperty(DISTRIBUTION), "bin", "solr")
        .toRealPath()
        .getParent()
        .getParent();
  }

  public static StockSolr standalone(Path home, String... jvmOptions) throws Exception {
    return new StockSolr(home, false, List.of(jvmOptions)).awaitStart();
  }

  /** One node with its embedded ZooKeeper. */
  public static StockSolr cloud(Path home, String... jvmOptions) throws Exception {
    return new StockSolr(home, true, List.of(jvmOptions)).awaitStart();
  }

  /** Its address, ending in {@code /solr}. */
  public String url() {
    return "http://127.0.0.1:" + port + "/solr";
  }

  /** A core, or in the cloud a collection of two shards with two replicas each. */
  public TestCollection create(String name, TestConfig config) throws IOException {
    config.writeTo(conf(name));
    return create(name);
  }

  /** The same from Solr's own {@code _default} configset, which knows nothing of the plugin. */
  public TestCollection createDefault(String name) throws IOException {
    PathUtils.copyDirectory(conf("_default"), Files.createDirectories(conf(name)));
    return create(name);
  }

  private Path conf(String name) {
    return home.resolve("configsets").resolve(name).resolve("conf");
  }

  private TestCollection create(String name) throws IOException {
    TestCollection admin = new TestCollection(url() + "/admin");
    try {
      if (cloud) {
        upload(name);
        admin.get(
            "/collections",
            "action",
            "CREATE",
            "name",
            name,
            "collection.configName",
            name,
            "numShards",
            "2",
            "replicationFactor",
            "2",
            "waitForFinalState",
            "true");
      } else {
        admin.get("/cores", "action", "CREATE", "name", name, "configSet", name);
      }
    } catch (TestCollection.Refusal e) {
      // In the cloud, the answer does not name the cause.
      throw new IOException(log().replaceAll("(?m)^\\S+ \\S+ INFO .*\\R", ""), e);
    }
    return new TestCollection(url() + "/" + name);
  }

  private void upload(String configSet) throws IOException {
    try (SolrZkClient zooKeeper =
        new SolrZkClient.Builder()
            .withUrl("127.0.0.1:" + (port + ZOOKEEPER_OFFSET))
            .withTimeout((int) PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .build()) {
      ZkMaintenanceUtils.uploadToZK(zooKeeper, conf(configSet), "/configs/" + configSet, null);
    }
  }

  /** All that it has logged so far. */
  public String log() throws IOException {
    return Files.readString(console());
  }

  private Path console() {
    return home.resolve("console.log");
  }

  private StockSolr awaitStart() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!process.waitFor(250, TimeUnit.MILLISECONDS) && Instant.now().isBefore(deadline)) {
      try {
        new TestCollection(url()).get("/admin/info/health");
        return this;
      } catch (UncheckedIOException | TestCollection.Refusal notYet) {
        // Still starting.
      }
    }
    process.destroyForcibly();
    throw new IOException("Solr did not start:\n" + log());
  }

  /** Below the range that the system hands out, and with room for Solr's two other ports. */
  private static int freePort() {
    return ThreadLocalRandom.current()
        .ints(100, 20_000, 30_000)
        .filter(
            port -> isFree(port) && isFree(port + ZOOKEEPER_OFFSET) && isFree(port + STOP_OFFSET))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }

  /** Its data is of no further use, so it gets no time to save it. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
