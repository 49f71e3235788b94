package dev.badak.node.tls;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.crypto.der.Pem;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.x509.Certificate;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.value.Strings;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/** Reads authorities and revocation lists. */
final class PemFiles {
  private PemFiles() {}

  /** The value is a string or a view. */
  static byte[] bytesOf(Object value) {
    return Strings.isString(value)
        ? Utf8.encode(Strings.flat(value))
        : Buffers.bytesOfView("content", value);
  }

  /** A bundle stays usable when the JDK cannot read one of its certificates. */
  static List<X509Certificate> readableCertificates(byte[] file) {
    List<X509Certificate> certificates = new ArrayList<>();
    for (Pem block : Pem.readAll(file)) {
      try {
        if (block.label().endsWith("CERTIFICATE")) {
          certificates.add(new Certificate(block.content()).toJava());
        }
      } catch (CryptoFailure unreadable) {
        // Leaving it out only means that less is trusted.
      }
    }
    return certificates;
  }

  static List<X509CRL> revocationLists(byte[] file) {
    List<X509CRL> lists = new ArrayList<>();
    try {
      for (Pem block : Pem.readAll(file)) {
        if (block.label().equals("X509 CRL")) {
          ByteArrayInputStream der = new ByteArrayInputStream(block.content());
          lists.add((X509CRL) CertificateFactory.getInstance("X.509").generateCRL(der));
        }
      }
    } catch (GeneralSecurityException | CryptoFailure malformed) {
      lists.clear();
    }
    if (lists.isEmpty()) {
      throw NodeErrors.error("ERR_CRYPTO_OPERATION_FAILED", "Failed to parse CRL");
    }
    return lists;
  }
}
