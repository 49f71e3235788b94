package dev.badak.node.tls;

import static dev.badak.node.tls.PemFiles.bytesOf;
import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toInt32;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.KeyReader;
import dev.badak.node.crypto.x509.Certificate;
import dev.badak.node.crypto.x509.Pkcs12;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.security.PrivateKey;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/**
 * The keys, authorities and choice of algorithms that connections share. It has room for one
 * identity with each kind of key. The methods that add to it have Node's names, as programs call
 * them on {@code secureContext.context}.
 */
final class SecureContext extends JsObject {
  final List<X509CRL> revocations = new ArrayList<>();
  int securityLevel;
  boolean allowsPartialChain;

  private final Jsse jsse;
  private final Roots roots;
  private final SSLParameters preferences = new SSLParameters();
  private final Map<String, PrivateKey> keys = new HashMap<>();
  private final Map<String, List<X509Certificate>> chains = new HashMap<>();
  private final Map<String, Identity> identities = new HashMap<>();
  private final List<X509Certificate> authorities = new ArrayList<>();
  private boolean usesDefaultRoots;
  private int sessionTimeout;
  private @Nullable TrustStore trust;
  private @Nullable SSLContext servers;

  SecureContext(Realm realm, JsObject prototype) {
    super(prototype);
    jsse = Jsse.of(realm);
    roots = Roots.of(realm);
  }

  static SecureContext cast(Object self) {
    return Family.receiver(self, SecureContext.class, "context");
  }

  SSLParameters parameters() {
    SSLParameters copy =
        new SSLParameters(preferences.getCipherSuites(), preferences.getProtocols());
    copy.setNamedGroups(preferences.getNamedGroups());
    copy.setSignatureSchemes(preferences.getSignatureSchemes());
    copy.setUseCipherSuitesOrder(preferences.getUseCipherSuitesOrder());
    return copy;
  }

  /** Each has its own sessions and ticket keys, so one server's client cannot resume at another. */
  SSLContext servers() {
    if (servers == null) {
      servers = jsse.newContext();
      servers.getServerSessionContext().setSessionTimeout(sessionTimeout);
    }
    return servers;
  }

  TrustStore trust() {
    if (usesDefaultRoots && authorities.isEmpty()) {
      return roots.defaults();
    } else if (trust == null) {
      trust = usesDefaultRoots ? roots.defaults().with(authorities) : new TrustStore(authorities);
    }
    return trust;
  }

  /** Those that a server names when it asks for a certificate. */
  X509Certificate[] namedAuthorities() {
    return authorities.toArray(new X509Certificate[0]);
  }

  /** A certificate that was given alone is sent with any issuers of it among the authorities. */
  @Nullable Identity identity(String algorithm) {
    PrivateKey key = keys.get(algorithm);
    List<X509Certificate> chain = chains.get(algorithm);
    if (key == null || chain == null) {
      return null;
    }
    return identities.computeIfAbsent(
        algorithm,
        _ ->
            new Identity(
                key, chain.size() > 1 ? chain : new TrustStore(authorities).chainOf(chain)));
  }

  @Builtin(name = "configure")
  static void configure(Realm realm, Object self, Object given) {
    SecureContext context = cast(self);
    JsObject options = (JsObject) given;
    SSLParameters preferences = context.preferences;
    preferences.setProtocols(TlsBinding.textsOf(options.get("versions")));
    preferences.setCipherSuites(TlsBinding.textsOf(options.get("suites")));
    if (options.get("groups") instanceof JsObject groups) {
      preferences.setNamedGroups(TlsBinding.textsOf(groups));
    }
    if (options.get("schemes") instanceof JsObject schemes) {
      preferences.setSignatureSchemes(TlsBinding.textsOf(schemes));
    }
    preferences.setUseCipherSuitesOrder(toBoolean(options.get("prefersOwnOrder")));
    context.securityLevel = toInt32(options.get("level"));
    context.allowsPartialChain = toBoolean(options.get("allowsPartialChain"));
    context.usesDefaultRoots = toBoolean(options.get("usesDefaultRoots"));
    context.sessionTimeout = toInt32(options.get("sessionTimeout"));
  }

  @Builtin(name = "addCACert")
  static void addAuthorities(Realm realm, Object self, Object pem) {
    change(self, it -> it.authorities.addAll(PemFiles.readableCertificates(bytesOf(pem))));
  }

  @Builtin(name = "addRootCerts")
  static void addRoots(Realm realm, Object self) {
    change(self, it -> it.usesDefaultRoots = true);
  }

  @Builtin(name = "addCRL")
  static void addRevocations(Realm realm, Object self, Object pem) {
    change(self, it -> it.revocations.addAll(PemFiles.revocationLists(bytesOf(pem))));
  }

  @Builtin(name = "setCert")
  static void setCertificate(Realm realm, Object self, Object pem) {
    change(self, it -> it.useChain(Certificate.readAll(bytesOf(pem))));
  }

  @Builtin(name = "setKey")
  static void setKey(Realm realm, Object self, Object pem, Object passphrase) {
    change(self, it -> it.useKey(KeyReader.privateFromPem(bytesOf(pem), secretOf(passphrase))));
  }

  @Builtin(name = "loadPKCS12")
  static void loadArchive(Realm realm, Object self, Object file, Object passphrase) {
    change(self, it -> it.useArchive(new Pkcs12(bytesOf(file), secretOf(passphrase))));
  }

  private static byte[] secretOf(Object passphrase) {
    return passphrase == UNDEFINED ? new byte[0] : bytesOf(passphrase);
  }

  private static void change(Object self, Consumer<SecureContext> action) {
    SecureContext context = cast(self);
    context.identities.clear();
    context.trust = null;
    try {
      action.accept(context);
    } catch (CryptoFailure failure) {
      throw failure.toJs();
    }
  }

  private void useChain(List<Certificate> given) {
    List<X509Certificate> chain = given.stream().map(Certificate::toJava).toList();
    if (chain.isEmpty()) {
      throw Reason.NO_START_LINE.failure();
    } else if (ChainCheck.isWeak(chain.getFirst().getPublicKey(), securityLevel)) {
      throw SslErrors.EE_KEY_TOO_SMALL.create();
    }
    chains.put(chain.getFirst().getPublicKey().getAlgorithm(), chain);
  }

  private void useKey(AsymmetricKey given) {
    PrivateKey key = given.toPrivateKey();
    List<X509Certificate> chain = chains.get(key.getAlgorithm());
    if (chain != null && !given.matches(Certificate.of(chain.getFirst()).publicKey())) {
      throw Reason.KEY_VALUES_MISMATCH.failure();
    }
    keys.put(key.getAlgorithm(), key);
  }

  /** Its other certificates are both sent and trusted. */
  private void useArchive(Pkcs12 archive) {
    AsymmetricKey key = archive.key();
    Certificate own = archive.certificate();
    if (key == null || own == null) {
      String missing = key == null ? "private key" : "certificate";
      throw CryptoFailure.failed("Unable to load " + missing + " from PFX data");
    }
    archive.otherCertificates().forEach(other -> authorities.add(other.toJava()));
    useChain(List.of(own));
    useKey(key);
  }
}
