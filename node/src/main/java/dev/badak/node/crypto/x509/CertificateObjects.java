package dev.badak.node.crypto.x509;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.stream.Collectors.joining;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.EcKey;
import dev.badak.node.crypto.key.RsaKey;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Certificates as scripts see them. */
public final class CertificateObjects {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("MMM ppd HH:mm:ss uuuu 'GMT'", Locale.US)
          .withZone(ZoneOffset.UTC);

  private CertificateObjects() {}

  /** A {@code crypto.X509Certificate}. The issuer is another of them, or undefined. */
  public static Object wrap(Realm realm, Certificate certificate, Object issuer) {
    return Access.invoke(
        realm,
        Host.of(realm).parts.get("internal/crypto/x509"),
        "withIssuer",
        Buffers.of(realm).wrap(certificate.encoded()),
        issuer);
  }

  /** What {@code getPeerCertificate} and {@code toLegacyObject} return, less the issuer's link. */
  public static JsObject legacy(Realm realm, Certificate certificate) {
    JsObject object = realm.newObject();
    object.put("subject", attributesOf(realm, certificate.subject));
    object.put("issuer", attributesOf(realm, certificate.issuer));
    object.put("subjectaltname", alternativeNamesOf(certificate));
    object.put("infoAccess", accessOf(realm, certificate.informationAccess()));
    object.put("ca", certificate.isAuthority());
    AsymmetricKey key = keyOf(certificate);
    RsaKey rsa = key instanceof RsaKey found ? found : null;
    EcKey ec = key instanceof EcKey found ? found : null;
    object.put("modulus", rsa == null ? UNDEFINED : upperHex(rsa.modulus));
    object.put("exponent", rsa == null ? UNDEFINED : "0x" + upperHex(rsa.exponent));
    byte[] bytes = rsa != null ? rsa.spki() : ec != null ? ec.publicBytes() : null;
    BigInteger size = rsa != null ? rsa.modulus : ec != null ? ec.curve.order : null;
    object.put("pubkey", bytes == null ? UNDEFINED : Buffers.of(realm).wrap(bytes));
    object.put("bits", size == null ? UNDEFINED : size.bitLength());
    object.put("valid_from", TIME.format(certificate.validFrom));
    object.put("valid_to", TIME.format(certificate.validTo));
    putFingerprints(object, certificate);
    object.put("ext_key_usage", usagesOf(realm, certificate));
    object.put("serialNumber", serialOf(certificate));
    object.put("raw", Buffers.of(realm).wrap(certificate.encoded()));
    object.put("asn1Curve", ec == null ? UNDEFINED : ec.curve.name);
    object.put("nistCurve", orUndefined(ec == null ? null : ec.curve.nistName));
    return object;
  }

  /** The plain properties of an {@code X509Certificate}, with its two dates as numbers. */
  public static JsObject properties(Realm realm, Certificate certificate) {
    JsObject object = realm.newObject();
    object.put("subject", orUndefined(certificate.subject.lines()));
    object.put("subjectAltName", alternativeNamesOf(certificate));
    object.put("issuer", orUndefined(certificate.issuer.lines()));
    object.put(
        "infoAccess",
        orUndefined(
            certificate.informationAccess().stream()
                .map(pair -> methodOf(pair) + GeneralNames.read(pair.get(1)).text())
                .collect(joining("\n"))));
    object.put("validFrom", TIME.format(certificate.validFrom));
    object.put("validTo", TIME.format(certificate.validTo));
    object.put("validFromDate", millisOf(certificate.validFrom));
    object.put("validToDate", millisOf(certificate.validTo));
    putFingerprints(object, certificate);
    object.put("keyUsage", usagesOf(realm, certificate));
    object.put("serialNumber", serialOf(certificate));
    object.put("signatureAlgorithm", orUndefined(OidNames.find(certificate.signatureOid())));
    object.put("signatureAlgorithmOid", certificate.signatureOid());
    object.put("ca", certificate.isAuthority());
    object.put("raw", Buffers.of(realm).wrap(certificate.encoded()));
    object.put("pem", certificate.toPem());
    return object;
  }

  private static @Nullable AsymmetricKey keyOf(Certificate certificate) {
    try {
      return certificate.publicKey();
    } catch (CryptoFailure unknownKind) {
      return null;
    }
  }

  private static JsObject attributesOf(Realm realm, Name name) {
    JsObject object = JsObject.create(null);
    for (Name.Attribute attribute : name.attributes()) {
      List<String> values = name.valuesOf(attribute.key());
      object.put(
          attribute.key(), values.size() == 1 ? attribute.value() : JsArray.copyOf(realm, values));
    }
    return object;
  }

  private static Object accessOf(Realm realm, List<Der> pairs) {
    JsObject object = JsObject.create(null);
    for (Der pair : pairs) {
      GeneralNames.Entry place = GeneralNames.read(pair.get(1));
      String key = methodOf(pair) + place.kind();
      if (!object.hasOwn(key)) {
        object.put(key, JsArray.empty(realm));
      }
      ((JsArray) object.get(key)).append(place.value());
    }
    return pairs.isEmpty() ? UNDEFINED : object;
  }

  private static String methodOf(Der pair) {
    return OidNames.orDotted(pair.get(0).oid()) + " - ";
  }

  private static Object alternativeNamesOf(Certificate certificate) {
    return orUndefined(
        certificate.alternativeNames().stream()
            .map(name -> GeneralNames.read(name).text())
            .collect(joining(", ")));
  }

  private static Object usagesOf(Realm realm, Certificate certificate) {
    List<String> usages = certificate.extendedUsages();
    return usages.isEmpty() ? UNDEFINED : JsArray.copyOf(realm, usages);
  }

  private static void putFingerprints(JsObject object, Certificate certificate) {
    HexFormat pairs = HEX.withDelimiter(":");
    byte[] der = certificate.encoded();
    object.put("fingerprint", pairs.formatHex(Digest.SHA1.of(der)));
    object.put("fingerprint256", pairs.formatHex(Digest.SHA256.of(der)));
    object.put("fingerprint512", pairs.formatHex(Digest.SHA512.of(der)));
  }

  private static String serialOf(Certificate certificate) {
    BigInteger number = certificate.serialNumber;
    String digits = HEX.formatHex(Octets.of(number.abs()));
    return number.signum() == 0 ? "0" : number.signum() < 0 ? "-" + digits : digits;
  }

  private static String upperHex(BigInteger number) {
    return number.toString(16).toUpperCase(Locale.ROOT);
  }

  private static Object millisOf(Instant time) {
    return Numbers.box((double) time.toEpochMilli());
  }

  private static Object orUndefined(@Nullable String text) {
    return text == null || text.isEmpty() ? UNDEFINED : text;
  }
}
