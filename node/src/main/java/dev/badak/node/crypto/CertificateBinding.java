package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.field;
import static dev.badak.node.crypto.Operands.keyOf;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.KeyReader;
import dev.badak.node.crypto.key.KeyWriter;
import dev.badak.node.crypto.x509.Certificate;
import dev.badak.node.crypto.x509.CertificateObjects;
import dev.badak.node.crypto.x509.Identities;
import dev.badak.node.crypto.x509.Pkcs12;
import dev.badak.node.crypto.x509.SignedData;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Certificates, the files that bundle them with keys, and SPKAC requests. */
final class CertificateBinding {
  private CertificateBinding() {}

  private static Certificate certificateOf(Object handle) {
    return Handle.open(handle, Certificate.class);
  }

  @Builtin(name = "readCertificate")
  static Object readCertificate(Realm realm, Object self, Object data) {
    byte[] file = bytesOf("buffer", data);
    return Jobs.now(realm, () -> Certificate.read(file));
  }

  @Builtin(name = "describeCertificate")
  static Object describeCertificate(Realm realm, Object self, Object handle, Object isLegacy) {
    try {
      return isLegacy.equals(true)
          ? CertificateObjects.legacy(realm, certificateOf(handle))
          : CertificateObjects.properties(realm, certificateOf(handle));
    } catch (CryptoFailure malformed) {
      throw malformed.toJs();
    }
  }

  @Builtin(name = "keyOfCertificate")
  static Object keyOfCertificate(Realm realm, Object self, Object handle) {
    return Jobs.now(realm, certificateOf(handle)::publicKey);
  }

  @Builtin(name = "isSignedBy")
  static Object isSignedBy(Realm realm, Object self, Object handle, Object key) {
    return Jobs.now(realm, () -> certificateOf(handle).isSignedBy(keyOf(key)));
  }

  @Builtin(name = "seemsIssuedBy")
  static Object seemsIssuedBy(Realm realm, Object self, Object handle, Object issuer) {
    return Jobs.now(realm, () -> certificateOf(handle).seemsIssuedBy(certificateOf(issuer)));
  }

  @Builtin(name = "findHost")
  static Object findHost(Realm realm, Object self, Object handle, Object name, Object options) {
    Identities rules = rulesOf(options);
    String host = Strings.flat(name);
    return Jobs.now(realm, () -> rules.findHost(certificateOf(handle), host));
  }

  @Builtin(name = "hasEmail")
  static Object hasEmail(Realm realm, Object self, Object handle, Object name, Object options) {
    Identities rules = rulesOf(options);
    String email = Strings.flat(name);
    return Jobs.now(realm, () -> rules.hasEmail(certificateOf(handle), email));
  }

  @Builtin(name = "hasAddress")
  static Object hasAddress(Realm realm, Object self, Object handle, Object name) {
    String address = Strings.flat(name);
    return Jobs.now(realm, () -> Identities.hasAddress(certificateOf(handle), address));
  }

  private static Identities rulesOf(Object options) {
    return new Identities(
        Strings.flat(field(options, "subject")),
        field(options, "wildcards").equals(true),
        field(options, "partialWildcards").equals(true),
        field(options, "multiLabelWildcards").equals(true),
        field(options, "singleLabelSubdomains").equals(true));
  }

  /** Gives {@code {key, certificate, others}}, with the certificates in DER. */
  @Builtin(name = "readPkcs12")
  static Object readPkcs12(Realm realm, Object self, Object data, Object secret) {
    byte[] file = bytesOf(data);
    byte[] passphrase = bytesOf(secret);
    return Jobs.now(realm, () -> partsOf(new Pkcs12(file, passphrase)));
  }

  private static Map<String, Object> partsOf(Pkcs12 bundle) {
    Map<String, Object> parts = new HashMap<>();
    AsymmetricKey key = bundle.key();
    Certificate certificate = bundle.certificate();
    if (key != null) {
      parts.put("key", key);
    }
    if (certificate != null) {
      parts.put("certificate", certificate.encoded());
    }
    parts.put("others", bundle.otherCertificates().stream().map(Certificate::encoded).toList());
    return parts;
  }

  /** Gives {@code {publicKey, challenge, isValid}}; undefined if the DER is no SPKAC. */
  @Builtin(name = "readSpkac")
  static Object readSpkac(Realm realm, Object self, Object data) {
    byte[] der = bytesOf(data);
    return Jobs.now(realm, () -> spkacOf(der));
  }

  private static @Nullable Map<String, Object> spkacOf(byte[] der) {
    try {
      Der request = Der.parse(der);
      AsymmetricKey key = KeyReader.fromSpki(request.get(0).get(0));
      return Map.of(
          "publicKey", new KeyWriter("spki", null).toPem(key),
          "challenge", request.get(0).get(1).content(),
          "isValid", SignedData.verify(request, key));
    } catch (CryptoFailure malformed) {
      return null;
    }
  }
}
