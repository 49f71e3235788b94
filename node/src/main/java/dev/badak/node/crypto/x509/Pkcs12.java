package dev.badak.node.crypto.x509;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.KeyReader;
import dev.badak.node.crypto.key.Passphrases;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/**
 * What a .pfx or .p12 file holds (RFC 7292). The JDK's key store would drop the certificates that
 * are neither in the key's chain nor marked as trusted.
 */
public final class Pkcs12 {
  private static final String PLAIN_DATA = "1.2.840.113549.1.7.1";
  private static final String BAG = "1.2.840.113549.1.12.10.1.";

  private final List<Certificate> others = new ArrayList<>();
  private @Nullable AsymmetricKey key;
  private @Nullable Certificate certificate;

  /** No passphrase is an empty one. */
  public Pkcs12(byte[] file, byte[] passphrase) {
    Der whole = Der.parse(file);
    byte[] contents = whole.get(1).get(1).get(0).octets();
    Der seal = whole.optional(2);
    if (seal != null
        && !MessageDigest.isEqual(macOf(seal, contents, passphrase), seal.get(0).get(1).octets())) {
      throw Reason.MAC_VERIFY_FAILURE.failure();
    }
    for (Der part : Der.parse(contents).children()) {
      Der body = part.get(1).get(0);
      byte[] bags =
          part.get(0).oid().equals(PLAIN_DATA)
              ? body.octets()
              : Passphrases.decrypt(body.get(1).get(1), body.get(1).get(2).content(), passphrase);
      for (Der bag : Der.parse(bags).children()) {
        take(bag.get(0).oid(), bag.get(1).get(0), passphrase);
      }
    }
    for (int i = 0; key != null && certificate == null && i < others.size(); i++) {
      if (key.matches(others.get(i).publicKey())) {
        certificate = others.remove(i);
      }
    }
  }

  private static byte[] macOf(Der seal, byte[] contents, byte[] passphrase) {
    String digest = Digest.withOid(seal.get(0).get(0).get(0).oid()).newHash().getAlgorithm();
    return CryptoFailure.attempt(
        () -> {
          Mac mac = Mac.getInstance("HmacPBE" + digest.replace("-", ""));
          mac.init(Passphrases.asJdkKey(passphrase), Passphrases.asJdkSettings(seal, 1));
          return mac.doFinal(contents);
        });
  }

  private void take(String kind, Der value, byte[] passphrase) {
    if (kind.equals(BAG + 3)) {
      others.add(new Certificate(value.get(1).get(0).octets()));
    } else if (key == null && (kind.equals(BAG + 1) || kind.equals(BAG + 2))) {
      key = KeyReader.fromPkcs8(value, passphrase);
    }
  }

  public @Nullable AsymmetricKey key() {
    return key;
  }

  /** The one for the key. */
  public @Nullable Certificate certificate() {
    return certificate;
  }

  public List<Certificate> otherCertificates() {
    return others;
  }
}
