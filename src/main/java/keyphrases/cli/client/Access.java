package keyphrases.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import keyphrases.cli.input.TextFile;

/** Credentials and trust, from the environment: arguments would show in the process list. */
final class Access {
  static final String BASIC = "SOLR_BASIC_AUTH";
  static final String BEARER = "SOLR_BEARER_TOKEN";
  static final String CERTIFICATES = "SOLR_CA_CERT";

  private Access() {}

  /** The value of the {@code Authorization} header. No message here repeats a secret. */
  static Optional<String> authorization(Map<String, String> environment) throws IOException {
    String basic = environment.getOrDefault(BASIC, "");
    String token = environment.getOrDefault(BEARER, "").strip();
    if (!basic.isEmpty() && !token.isEmpty()) {
      throw new IOException("Set " + BASIC + " or " + BEARER + ", not both");
    } else if (!basic.isEmpty()) {
      if (!basic.contains(":")) {
        throw new IOException(BASIC + " must have the form USER:PASSWORD");
      }
      return Optional.of("Basic " + Base64.getEncoder().encodeToString(basic.getBytes(UTF_8)));
    } else if (!token.matches("\\p{Graph}*")) {
      throw new IOException(BEARER + " must hold the token alone, on one line");
    }
    return token.isEmpty() ? Optional.empty() : Optional.of("Bearer " + token);
  }

  /** Trusts the certificates of a PEM file in place of Java's own, if one is named. */
  static Optional<SSLContext> trust(Map<String, String> environment) throws IOException {
    String file = environment.getOrDefault(CERTIFICATES, "");
    if (file.isEmpty()) {
      return Optional.empty();
    }
    try (InputStream pem = Files.newInputStream(TextFile.refuseFolder(Path.of(file)))) {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      for (Certificate one : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        trusted.setCertificateEntry("certificate" + trusted.size(), one);
      }
      TrustManagerFactory managers =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      managers.init(trusted);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, managers.getTrustManagers(), null);
      return Optional.of(context);
    } catch (GeneralSecurityException e) {
      throw new IOException(CERTIFICATES + ": " + file + " holds no certificate in PEM form", e);
    }
  }
}
