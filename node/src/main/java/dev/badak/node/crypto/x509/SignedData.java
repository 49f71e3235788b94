package dev.badak.node.crypto.x509;

import static dev.badak.node.crypto.der.DerWriter.bits;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.OctetKey;
import dev.badak.node.crypto.key.RsaKey;
import dev.badak.node.crypto.operation.RsaPadding;
import dev.badak.node.crypto.operation.Signatures;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A body, an algorithm and a signature: the outer shape of a certificate and of an SPKAC. */
public final class SignedData {
  private static final Pattern DIGEST = Pattern.compile("md5|sha3-\\d+|sha\\d+");

  private SignedData() {}

  public static boolean verify(Der signed, AsymmetricKey key) {
    try {
      Signatures scheme = schemeOf(signed.get(1), key);
      byte[] body = signed.get(0).encoded();
      byte[] signature = signed.get(2).bits();
      // No other spelling of the unsigned parts may pass, for it would have another fingerprint.
      byte[] canonical = sequence(body, signed.get(1).encoded(), bits(signature));
      return scheme != null
          && Arrays.equals(canonical, signed.encoded())
          && scheme.verify(body, signature);
    } catch (CryptoFailure unfit) {
      return false;
    }
  }

  /** Null if the algorithm is not one for that key. */
  private static @Nullable Signatures schemeOf(Der algorithm, AsymmetricKey key) {
    String oid = algorithm.get(0).oid();
    if (key instanceof OctetKey octets) {
      return octets.kind.oid.equals(oid) ? new Signatures(key, null) : null;
    } else if (oid.equals(RsaKey.PSS_OID) && key instanceof RsaKey) {
      RsaKey.Pss settings = RsaKey.Pss.read(algorithm.get(1));
      Signatures scheme = new Signatures(key, settings.digest());
      scheme.padding = RsaPadding.PSS;
      scheme.maskDigest = settings.maskDigest();
      scheme.saltLength = settings.saltLength();
      return scheme;
    }
    // The algorithm's name gives both its kind of key and its digest.
    String name = OidNames.orDotted(oid).toLowerCase(Locale.ROOT);
    String type = name.contains("rsa") ? "rsa" : name.startsWith("ecdsa") ? "ec" : "dsa";
    Matcher digest = DIGEST.matcher(name);
    return type.equals(key.type()) && digest.find()
        ? new Signatures(key, Digest.find(digest.group()))
        : null;
  }
}
