package dev.badak.node.tls;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The authorities that a program trusts unless it names its own. They are read at first use. */
final class Roots {
  /** Where Debian, Red Hat, SUSE and the BSDs keep theirs. */
  private static final List<String> SYSTEM_FILES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem",
          "/etc/ssl/cert.pem");

  final List<X509Certificate> extra;

  private final Host host;
  private final Flags flags;
  private final Map<String, String> environment;
  private @Nullable TrustStore defaults;

  private Roots(Realm realm) {
    host = Host.of(realm);
    flags = Flags.of(realm);
    environment = host.invocation.environment();
    extra = readExtra(environment.getOrDefault("NODE_EXTRA_CA_CERTS", ""));
  }

  static Roots of(Realm realm) {
    Roots known = realm.agent.attachment(Roots.class);
    return known != null ? known : realm.agent.attach(Roots.class, new Roots(realm));
  }

  TrustStore defaults() {
    if (defaults == null) {
      boolean isSystemOnly = flags.isOn(Flag.USE_OPENSSL_CA);
      boolean hasSystem =
          isSystemOnly
              || flags.isOn(Flag.USE_SYSTEM_CA)
              || (flags.last(Flag.USE_SYSTEM_CA) == null
                  && "1".equals(environment.get("NODE_USE_SYSTEM_CA")));
      defaults =
          new TrustStore(isSystemOnly ? List.of() : bundled())
              .with(hasSystem ? system() : List.of())
              .with(extra);
    }
    return defaults;
  }

  void setDefaults(List<X509Certificate> certificates) {
    defaults = new TrustStore(certificates);
  }

  /** The JVM's own trust store. */
  static List<X509Certificate> bundled() {
    try {
      TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
      factory.init((KeyStore) null);
      return List.of(((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers());
    } catch (GeneralSecurityException unreadable) {
      throw SslErrors.of(unreadable);
    }
  }

  List<X509Certificate> system() {
    String chosen = environment.get("SSL_CERT_FILE");
    List<Path> files = new ArrayList<>();
    (chosen == null ? SYSTEM_FILES.stream() : Stream.of(chosen))
        .map(host::resolve)
        .filter(Files::isReadable)
        .findFirst()
        .ifPresent(files::add);
    for (String directory : environment.getOrDefault("SSL_CERT_DIR", "").split(":", -1)) {
      files.addAll(directory.isEmpty() ? List.of() : filesIn(host.resolve(directory)));
    }
    List<X509Certificate> certificates = new ArrayList<>();
    for (Path file : files) {
      try {
        certificates.addAll(PemFiles.readableCertificates(Files.readAllBytes(file)));
      } catch (IOException unreadable) {
        warn(file.toString(), unreadable);
      }
    }
    return certificates;
  }

  private static List<Path> filesIn(Path directory) {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException missing) {
      return List.of();
    }
  }

  private List<X509Certificate> readExtra(String name) {
    try {
      return name.isEmpty()
          ? List.of()
          : PemFiles.readableCertificates(
              Files.readAllBytes(host.invocation.directory().resolve(name)));
    } catch (IOException unreadable) {
      warn(name, unreadable);
      return List.of();
    }
  }

  private void warn(String name, IOException failure) {
    String why =
        failure instanceof NoSuchFileException ? "No such file or directory" : "" + failure;
    host.stderr.write(
        "Warning: Ignoring extra certs from `%s`, load failed: %s\n".formatted(name, why));
  }
}
