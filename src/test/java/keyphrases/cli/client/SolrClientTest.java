package keyphrases.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class SolrClientTest {
  private static final InetSocketAddress LOOPBACK =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  private static final String PASSWORD = "changeit";

  private final List<String> authorizations = new CopyOnWriteArrayList<>();
  private HttpServer server;

  private String serve(HttpServer created) {
    server = created;
    server.createContext("/", this::answer);
    server.start();
    String scheme = server instanceof HttpsServer ? "https" : "http";
    return scheme + "://localhost:" + server.getAddress().getPort() + "/solr/articles";
  }

  /** The last part of the path is the status to answer with. */
  private void answer(HttpExchange exchange) throws IOException {
    authorizations.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
    exchange.getResponseHeaders().add("Location", "/elsewhere/200");
    exchange.sendResponseHeaders(
        Integer.parseInt(exchange.getRequestURI().getPath().replaceAll(".*/", "")), 0);
    exchange.getResponseBody().write("{\"ok\":true}".getBytes(UTF_8));
    exchange.close();
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.stop(0);
    }
  }

  private static String failure(Executable request) {
    return assertThrows(IOException.class, request).getMessage();
  }

  @Test
  void credentialsComeFromTheEnvironment() throws IOException {
    String url = serve(HttpServer.create(LOOPBACK, 0));
    SolrClient.of(url, Map.of("SOLR_BASIC_AUTH", "solr:a:b")).get("/200");
    SolrClient.of(url, Map.of("SOLR_BEARER_TOKEN", "abc\n")).get("/200");
    assertTrue(failure(() -> SolrClient.of(url, Map.of()).get("/401")).contains("SOLR_BASIC_AUTH"));
    assertEquals(List.of("Basic c29scjphOmI=", "Bearer abc", "null"), authorizations);
  }

  @Test
  void noMessageRepeatsASecret() {
    String url = "http://localhost/solr/articles";
    assertFalse(
        failure(() -> SolrClient.of(url.replace("//", "//me:secret@"), Map.of()))
            .contains("secret"));
    assertFalse(
        failure(() -> SolrClient.of(url, Map.of("SOLR_BEARER_TOKEN", "secret\nx")))
            .contains("secret"));
    assertFalse(
        failure(() -> SolrClient.of(url, Map.of("SOLR_BASIC_AUTH", "secret"))).contains("secret"));
  }

  @Test
  void aRedirectIsNotFollowed() throws IOException {
    SolrClient solr = SolrClient.of(serve(HttpServer.create(LOOPBACK, 0)), Map.of());
    assertTrue(failure(() -> solr.get("/302")).contains("not followed, to /elsewhere/200"));
    assertEquals(1, authorizations.size());
  }

  @Test
  void waitsForACoreThatIsLoading() throws IOException {
    SolrClient solr = SolrClient.of(serve(HttpServer.create(LOOPBACK, 0)), Map.of());
    server.createContext(
        "/solr/articles/200",
        exchange -> {
          server.removeContext("/solr/articles/200");
          exchange.sendResponseHeaders(503, 0);
          exchange.getResponseBody().write("SolrCore is loading".getBytes(UTF_8));
          exchange.close();
        });
    assertTrue(solr.get("/200").has("ok"));
    assertTrue(failure(() -> solr.get("/503")).contains("503"));
    assertEquals(2, authorizations.size());
  }

  @Test
  void urlsAsPeopleCopyThem() throws IOException {
    for (String path :
        List.of(
            "/solr/news",
            "/solr/news/",
            "/solr/#/news/query?q=*:*",
            "/api/c/news",
            "/api/collections/news/",
            "/api/cores/news",
            "/solr/____v2/c/news")) {
      assertEquals(
          "http://localhost:8983/solr/news",
          SolrClient.of("http://localhost:8983" + path, Map.of()).url());
    }
    for (String url :
        List.of("localhost:8983/solr/news", "http://localhost:8983/solr", "http://a b/solr/news")) {
      assertTrue(failure(() -> SolrClient.of(url, Map.of())).contains("is not the URL of a core"));
    }
  }

  @Test
  void aPrivateCertificateIsTrustedOnlyWhenNamed(@TempDir Path folder) throws Exception {
    KeyStore keys = selfSigned(folder.resolve("keys.p12"));
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(keys, PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    HttpsServer https = HttpsServer.create(LOOPBACK, 0);
    https.setHttpsConfigurator(new HttpsConfigurator(tls));
    String url = serve(https);

    assertTrue(failure(() -> SolrClient.of(url, Map.of()).get("/200")).contains("SOLR_CA_CERT"));
    String encoded =
        Base64.getMimeEncoder().encodeToString(keys.getCertificate("mykey").getEncoded());
    Path pem = folder.resolve("ca.pem");
    Files.writeString(
        pem, "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
    assertTrue(SolrClient.of(url, Map.of("SOLR_CA_CERT", pem.toString())).get("/200").has("ok"));
  }

  private static KeyStore selfSigned(Path file) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=localhost"));
    command.addAll(List.of("-storepass", PASSWORD, "-keystore", file.toString()));
    assertEquals(0, new ProcessBuilder(command).start().waitFor());
    return KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
  }
}
