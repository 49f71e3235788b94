package dev.badak.node.tls;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toInt32;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.x509.Certificate;
import dev.badak.node.crypto.x509.CertificateObjects;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SSLKeyException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

/** The methods of a {@link Connection} that tell what its handshake settled. */
final class Negotiated {
  private Negotiated() {}

  private static @Nullable RecordLayer established(Object self) {
    RecordLayer layer = Connection.cast(self).layer;
    return layer != null && layer.isEstablished ? layer : null;
  }

  /** What the peer said in the clear. */
  @Builtin(name = "greeting")
  static Object greeting(Realm realm, Object self) {
    Greeting greeting = Connection.cast(self).greeting;
    JsObject result = realm.newObject();
    result.put("servername", greeting.serverName == null ? false : greeting.serverName);
    result.put("protocols", JsArray.copyOf(realm, greeting.protocols));
    result.put("schemes", JsArray.copyOf(realm, greeting.signatureSchemes));
    result.put("group", greeting.group);
    result.put("primeBits", greeting.primeBits);
    return result;
  }

  /** Undefined until the handshake is over. */
  @Builtin(name = "terms")
  static Object terms(Realm realm, Object self) {
    RecordLayer layer = established(self);
    if (layer == null) {
      return UNDEFINED;
    }
    String protocol = layer.engine.getApplicationProtocol();
    JsObject result = realm.newObject();
    result.put("version", layer.engine.getSession().getProtocol());
    result.put("suite", layer.engine.getSession().getCipherSuite());
    result.put("protocol", protocol == null || protocol.isEmpty() ? false : protocol);
    result.put("isResumed", layer.isResumed);
    return result;
  }

  /** The peer's own certificate as a plain object, which is empty if it sent none. */
  @Builtin(name = "peerCertificate")
  static Object peerCertificate(Realm realm, Object self, Object isDetailed) {
    RecordLayer layer = established(self);
    List<X509Certificate> sent = sentByPeer(layer);
    if (layer == null || sent.isEmpty() || !toBoolean(isDetailed)) {
      return plainObject(realm, sent);
    }
    // The issuers include those that the peer left out and the trust store has.
    List<X509Certificate> chain = layer.credentials.trust().chainOf(sent);
    JsObject link = plainObject(realm, List.of(chain.getLast()));
    if (TrustStore.isSelfSigned(chain.getLast())) {
      link.put("issuerCertificate", link);
    }
    for (X509Certificate subject : chain.subList(0, chain.size() - 1).reversed()) {
      JsObject issuer = link;
      link = plainObject(realm, List.of(subject));
      link.put("issuerCertificate", issuer);
    }
    return link;
  }

  @Builtin(name = "localCertificate")
  static Object localCertificate(Realm realm, Object self) {
    return plainObject(realm, sentToPeer(self));
  }

  /** An {@code X509Certificate} that is linked to the others that were sent, or undefined. */
  @Builtin(name = "x509")
  static Object x509(Realm realm, Object self, Object isPeers) {
    Object issuer = UNDEFINED;
    try {
      for (X509Certificate subject :
          (toBoolean(isPeers) ? sentByPeer(established(self)) : sentToPeer(self)).reversed()) {
        issuer = CertificateObjects.wrap(realm, Certificate.of(subject), issuer);
      }
    } catch (CryptoFailure malformed) {
      throw malformed.toJs();
    }
    return issuer;
  }

  private static JsObject plainObject(Realm realm, List<X509Certificate> chain) {
    try {
      return chain.isEmpty()
          ? realm.newObject()
          : CertificateObjects.legacy(realm, Certificate.of(chain.getFirst()));
    } catch (CryptoFailure malformed) {
      // It names no host, so it cannot pass for one.
      return realm.newObject();
    }
  }

  private static List<X509Certificate> sentToPeer(Object self) {
    RecordLayer layer = established(self);
    return listOf(layer == null ? null : layer.engine.getSession().getLocalCertificates());
  }

  /** Null if the peer's chain is trusted. */
  @Builtin(name = "verifyError")
  static Object verifyError(Realm realm, Object self) {
    RecordLayer layer = established(self);
    List<X509Certificate> sent = sentByPeer(layer);
    ChainFault fault =
        layer == null || sent.isEmpty()
            ? ChainFault.UNABLE_TO_GET_ISSUER_CERT
            : new ChainCheck(layer.credentials, sent, layer.engine.getUseClientMode()).fault();
    return fault == null ? NULL : fault.toError(realm);
  }

  /** The OCSP response that the server stapled to its certificate, or null. */
  @Builtin(name = "stapledResponse")
  static Object stapledResponse(Realm realm, Object self) {
    List<byte[]> responses = sessionOf(self).getStatusResponses();
    boolean isMissing = responses.isEmpty() || responses.getFirst().length == 0;
    return isMissing ? NULL : Buffers.of(realm).wrap(responses.getFirst());
  }

  @Builtin(name = "exportKeyingMaterial")
  static Object exportKeyingMaterial(
      Realm realm, Object self, Object length, Object label, Object context) {
    byte[] bytes =
        context == UNDEFINED ? null : Buffers.requireView("context", context).copyOfBytes();
    try {
      return Buffers.of(realm)
          .wrap(sessionOf(self).exportKeyingMaterialData(toText(label), bytes, toInt32(length)));
    } catch (SSLKeyException | IllegalArgumentException | IllegalStateException refused) {
      throw NodeErrors.error("ERR_CRYPTO_OPERATION_FAILED", String.valueOf(refused.getMessage()));
    }
  }

  private static ExtendedSSLSession sessionOf(Object self) {
    RecordLayer layer = established(self);
    if (layer == null) {
      throw NodeErrors.error(
          "ERR_TLS_INVALID_STATE", "TLS socket connection must be securely established");
    }
    return (ExtendedSSLSession) layer.engine.getSession();
  }

  private static List<X509Certificate> sentByPeer(@Nullable RecordLayer layer) {
    try {
      return listOf(layer == null ? null : layer.engine.getSession().getPeerCertificates());
    } catch (SSLPeerUnverifiedException anonymous) {
      return List.of();
    }
  }

  private static List<X509Certificate> listOf(Object @Nullable [] chain) {
    return chain == null
        ? List.of()
        : List.of(Arrays.copyOf(chain, chain.length, X509Certificate[].class));
  }
}
