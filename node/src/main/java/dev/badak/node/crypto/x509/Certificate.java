package dev.badak.node.crypto.x509;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Pem;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.KeyReader;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An X.509 certificate (RFC 5280). The JDK's class hides the order and types of names, which Node
 * shows, so this reads the DER itself. Whatever is malformed is a {@link CryptoFailure}.
 */
public final class Certificate {
  private static final String SUBJECT_KEY_ID = "2.5.29.14";
  private static final String KEY_USAGE = "2.5.29.15";
  private static final String ALTERNATIVE_NAMES = "2.5.29.17";
  private static final String BASIC_CONSTRAINTS = "2.5.29.19";
  private static final String AUTHORITY_KEY_ID = "2.5.29.35";
  private static final String EXTENDED_KEY_USAGE = "2.5.29.37";
  private static final String INFORMATION_ACCESS = "1.3.6.1.5.5.7.1.1";
  private static final int SIGNS_CERTIFICATES = 0x04;

  final BigInteger serialNumber;
  final Name issuer;
  final Name subject;
  final Instant validFrom;
  final Instant validTo;
  final Der keyInfo;
  private final Der whole;
  private final Der signedAlgorithm;
  private final Map<String, byte[]> extensions = new HashMap<>();

  public Certificate(byte[] der) {
    whole = Der.parse(der);
    Der body = whole.get(0);
    int first = body.explicit(0) == null ? 0 : 1;
    serialNumber = body.get(first).integer();
    signedAlgorithm = body.get(first + 1);
    issuer = new Name(body.get(first + 2));
    validFrom = timeOf(body.get(first + 3).get(0));
    validTo = timeOf(body.get(first + 3).get(1));
    subject = new Name(body.get(first + 4));
    keyInfo = body.get(first + 5);
    Der all = body.explicit(3);
    for (Der extension : all == null ? List.<Der>of() : all.children()) {
      extensions.put(extension.get(0).oid(), extension.children().getLast().octets());
    }
  }

  public static Certificate of(X509Certificate certificate) {
    return new Certificate(CryptoFailure.attempt(certificate::getEncoded));
  }

  /** Those of a PEM file, which may be none. */
  public static List<Certificate> readAll(byte[] file) {
    List<Certificate> certificates = new ArrayList<>();
    for (Pem block : Pem.readAll(file)) {
      if (block.label().equals("CERTIFICATE") || block.label().endsWith(" CERTIFICATE")) {
        certificates.add(new Certificate(block.content()));
      }
    }
    return certificates;
  }

  /** The first of a PEM file, or else DER. */
  public static Certificate read(byte[] file) {
    try {
      // DER comes first, for a certificate may hold the text of another.
      return new Certificate(file);
    } catch (CryptoFailure notDer) {
      return readAll(file).stream().findFirst().orElseThrow(Reason.NO_START_LINE::failure);
    }
  }

  private static Instant timeOf(Der time) {
    String text = time.text();
    String century = time.tag != Der.UTC_TIME ? "" : text.compareTo("50") < 0 ? "20" : "19";
    try {
      return LocalDateTime.parse(century + text, DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'"))
          .toInstant(ZoneOffset.UTC);
    } catch (DateTimeException malformed) {
      throw Reason.WRONG_TAG.failure();
    }
  }

  public X509Certificate toJava() {
    return CryptoFailure.attempt(
        () ->
            (X509Certificate)
                CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(encoded())));
  }

  public byte[] encoded() {
    return whole.encoded();
  }

  public String toPem() {
    return Pem.of("CERTIFICATE", null, encoded()).text();
  }

  public AsymmetricKey publicKey() {
    return KeyReader.fromSpki(keyInfo);
  }

  String signatureOid() {
    return whole.get(1).get(0).oid();
  }

  /** The algorithm is named twice, and only the inner name is under the signature. */
  public boolean isSignedBy(AsymmetricKey key) {
    return Arrays.equals(signedAlgorithm.encoded(), whole.get(1).encoded())
        && SignedData.verify(whole, key);
  }

  /** By names, key identifiers and usage. It does not check the signature. */
  public boolean seemsIssuedBy(Certificate authority) {
    Der theirs = authority.extension(SUBJECT_KEY_ID);
    for (Der hint : listIn(AUTHORITY_KEY_ID)) {
      boolean isOtherKey =
          hint.tag == Der.IMPLICIT
              && theirs != null
              && !Arrays.equals(hint.content(), theirs.content());
      boolean isOtherSerial =
          hint.tag == Der.IMPLICIT + 2
              && !Arrays.equals(hint.content(), authority.serialNumber.toByteArray());
      if (isOtherKey || isOtherSerial) {
        return false;
      }
    }
    return issuer.isSameAs(authority.subject) && authority.maySignCertificates();
  }

  boolean isAuthority() {
    List<Der> constraints = listIn(BASIC_CONSTRAINTS);
    return !constraints.isEmpty()
        && constraints.getFirst().tag == Der.BOOLEAN
        && !Arrays.equals(constraints.getFirst().content(), new byte[1])
        && maySignCertificates();
  }

  private boolean maySignCertificates() {
    Der usage = extension(KEY_USAGE);
    return usage == null
        || (usage.bits().length > 0 && (usage.bits()[0] & SIGNS_CERTIFICATES) != 0);
  }

  /** GeneralNames. */
  List<Der> alternativeNames() {
    return listIn(ALTERNATIVE_NAMES);
  }

  /** Pairs of a method and a GeneralName. */
  List<Der> informationAccess() {
    return listIn(INFORMATION_ACCESS);
  }

  List<String> extendedUsages() {
    return listIn(EXTENDED_KEY_USAGE).stream().map(Der::oid).toList();
  }

  private @Nullable Der extension(String oid) {
    byte[] value = extensions.get(oid);
    return value == null ? null : Der.parse(value);
  }

  private List<Der> listIn(String oid) {
    Der list = extension(oid);
    return list == null ? List.of() : list.children();
  }
}
