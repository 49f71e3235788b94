package dev.badak.node.crypto.x509;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** OpenSSL's names for the object identifiers in certificates. */
final class OidNames {
  /** Each line is a prefix, and then pairs of a last number and a name, with + for a space. */
  private static final String TABLE =
      """
      2.5.4 3 CN 4 SN 5 serialNumber 6 C 7 L 8 ST 9 street 10 O 11 OU 12 title 13 description
      2.5.4 15 businessCategory 16 postalAddress 17 postalCode 18 postOfficeBox 20 telephoneNumber
      2.5.4 41 name 42 GN 43 initials 44 generationQualifier 45 x500UniqueIdentifier 46 dnQualifier
      2.5.4 65 pseudonym 72 role 97 organizationIdentifier
      0.9.2342.19200300.100.1 1 UID 3 mail 25 DC
      1.2.840.113549.1.9 1 emailAddress 2 unstructuredName 8 unstructuredAddress
      1.3.6.1.4.1.311.60.2.1 1 jurisdictionL 2 jurisdictionST 3 jurisdictionC
      1.3.6.1.5.5.7.48 1 OCSP 2 CA+Issuers 3 AD+Time+Stamping 5 CA+Repository
      1.2.840.113549.1.1 4 md5WithRSAEncryption 5 sha1WithRSAEncryption 10 rsassaPss
      1.2.840.113549.1.1 11 sha256WithRSAEncryption 12 sha384WithRSAEncryption
      1.2.840.113549.1.1 13 sha512WithRSAEncryption 14 sha224WithRSAEncryption
      1.2.840.10045.4 1 ecdsa-with-SHA1 3.1 ecdsa-with-SHA224 3.2 ecdsa-with-SHA256
      1.2.840.10045.4 3.3 ecdsa-with-SHA384 3.4 ecdsa-with-SHA512
      1.2.840.10040.4 3 dsaWithSHA1
      1.3.101 112 ED25519 113 ED448
      2.16.840.1.101.3.4.3 1 dsa_with_SHA224 2 dsa_with_SHA256 17 ML-DSA-44 18 ML-DSA-65
      2.16.840.1.101.3.4.3 19 ML-DSA-87 10 ecdsa-with-SHA3-256 11 ecdsa-with-SHA3-384
      2.16.840.1.101.3.4.3 12 ecdsa-with-SHA3-512 14 RSA-SHA3-256 15 RSA-SHA3-384 16 RSA-SHA3-512\
      """;

  private static final Map<String, String> NAMES = index();

  private OidNames() {}

  private static Map<String, String> index() {
    Map<String, String> index = new HashMap<>();
    for (String line : TABLE.split("\n", -1)) {
      String[] cells = line.split(" ", -1);
      for (int i = 1; i < cells.length; i += 2) {
        index.put(cells[0] + "." + cells[i], cells[i + 1].replace('+', ' '));
      }
    }
    return Map.copyOf(index);
  }

  static @Nullable String find(String oid) {
    return NAMES.get(oid);
  }

  static String orDotted(String oid) {
    return NAMES.getOrDefault(oid, oid);
  }
}
