package dev.badak.node.tls;

import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.x509.Certificate;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** Contexts, connections and root certificates, for the JavaScript of {@code tls}. */
public final class TlsBinding {
  private TlsBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    TlsBindingTable.install(realm, binding);
    JsObject contexts = realm.newObject();
    SecureContextTable.install(realm, contexts);
    binding.put("contextPrototype", contexts);
    JsObject connections = realm.newObject();
    ConnectionTable.install(realm, connections);
    NegotiatedTable.install(realm, connections);
    binding.put("connectionPrototype", connections);
    return binding;
  }

  /** The distinct items of an array. */
  static String[] textsOf(Object array) {
    return Arrays.stream(Access.listFromArrayLike(array))
        .map(Conversions::toText)
        .distinct()
        .toArray(String[]::new);
  }

  private static JsObject member(Object binding, String name) {
    return (JsObject) ((JsObject) binding).get(name);
  }

  @Builtin(name = "createContext")
  static Object createContext(Realm realm, Object self) {
    return new SecureContext(realm, member(self, "contextPrototype"));
  }

  @Builtin(name = "createConnection")
  static Object createConnection(Realm realm, Object self, Object isServer) {
    return new Connection(member(self, "connectionPrototype"), Conversions.toBoolean(isServer));
  }

  @Builtin(name = "newSessionKey")
  static Object newSessionKey(Realm realm, Object self) {
    return UUID.randomUUID().toString();
  }

  @Builtin(name = "noCipherMatch")
  static Object noCipherMatch(Realm realm, Object self) {
    return SslErrors.NO_CIPHER_MATCH.create().value();
  }

  /** Those that the JVM's security settings allow, the best first. */
  @Builtin(name = "availableSuites")
  static Object availableSuites(Realm realm, Object self) {
    String[] names = Jsse.of(realm).clients.getSupportedSSLParameters().getCipherSuites();
    return JsArray.copyOf(realm, List.of(names));
  }

  @Builtin(name = "availableVersions")
  static Object availableVersions(Realm realm, Object self) {
    String[] names = Jsse.of(realm).clients.getDefaultSSLParameters().getProtocols();
    return JsArray.copyOf(realm, List.of(names));
  }

  /** As PEM. The kinds are those of {@code tls.getCACertificates}. */
  @Builtin(name = "roots")
  static Object roots(Realm realm, Object self, Object kind) {
    Roots roots = Roots.of(realm);
    Collection<X509Certificate> certificates =
        switch (Conversions.toText(kind)) {
          case "bundled" -> Roots.bundled();
          case "system" -> roots.system();
          case "extra" -> roots.extra;
          default -> roots.defaults().certificates;
        };
    try {
      return JsArray.copyOf(
          realm,
          certificates.stream().distinct().map(it -> Certificate.of(it).toPem().strip()).toList());
    } catch (CryptoFailure failure) {
      throw failure.toJs();
    }
  }

  @Builtin(name = "setDefaultRoots")
  static void setDefaultRoots(Realm realm, Object self, Object list) {
    Object[] files = Access.listFromArrayLike(list);
    List<X509Certificate> certificates = new ArrayList<>();
    try {
      for (Object file : files) {
        Certificate.readAll(PemFiles.bytesOf(file)).forEach(it -> certificates.add(it.toJava()));
      }
    } catch (CryptoFailure malformed) {
      throw NodeErrors.error("ERR_OSSL_PEM_ASN1_LIB", "A certificate is malformed");
    }
    if (certificates.isEmpty() && files.length > 0) {
      throw NodeErrors.error(
          "ERR_CRYPTO_OPERATION_FAILED", "No valid certificates found in the provided array");
    }
    Roots.of(realm).setDefaults(certificates);
  }
}
