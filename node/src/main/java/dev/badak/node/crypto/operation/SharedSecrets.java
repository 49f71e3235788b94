package dev.badak.node.crypto.operation;

import static dev.badak.node.crypto.failure.CryptoFailure.attempt;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.EcKey;
import dev.badak.node.crypto.key.GroupKey;
import dev.badak.node.crypto.key.OctetAlgorithms;
import dev.badak.node.crypto.key.OctetKey;
import dev.badak.node.crypto.key.Primes;
import dev.badak.node.crypto.key.RsaKey;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.KEM;

/** The two ways for two parties to come by one secret: agreement and encapsulation. */
public final class SharedSecrets {
  /** RFC 9180's, for the curves. */
  private static final String CURVE_KEM = "DHKEM";

  private SharedSecrets() {}

  /** The keys are of one type, which is fit for agreement. */
  public static byte[] agree(AsymmetricKey ours, AsymmetricKey theirs) {
    if (ours instanceof OctetKey a && theirs instanceof OctetKey b) {
      return OctetAlgorithms.agree(a, b);
    } else if (ours instanceof EcKey a
        && theirs instanceof EcKey b
        && a.curve.name.equals(b.curve.name)) {
      return a.curve.agree(a, b);
    } else if (ours instanceof GroupKey a
        && theirs instanceof GroupKey b
        && a.group.equals(b.group)) {
      return Octets.of(a.group.agree(a.x(), b.y), Octets.sizeOf(a.group.p()));
    }
    throw Reason.MISMATCHING_DOMAIN_PARAMETERS.failure();
  }

  /** The shared key, and then the ciphertext. */
  public static List<byte[]> encapsulate(AsymmetricKey key, SecureRandom random) {
    try {
      if (key instanceof RsaKey rsa && !rsa.isPss) {
        byte[] secret = Octets.of(Primes.below(rsa.modulus, random), rsa.size());
        return List.of(secret, rsa.applyPublic(secret));
      } else if (isLatticeKem(key)) {
        return OctetAlgorithms.encapsulate((OctetKey) key, random);
      }
      KEM.Encapsulated result =
          attempt(
              () -> KEM.getInstance(CURVE_KEM).newEncapsulator(key.toPublicKey()).encapsulate());
      return List.of(result.key().getEncoded(), result.encapsulation());
    } catch (RuntimeException unfit) {
      throw CryptoFailure.failed("Encapsulation failed");
    }
  }

  public static byte[] decapsulate(AsymmetricKey key, byte[] ciphertext) {
    try {
      if (key instanceof RsaKey rsa && !rsa.isPss && ciphertext.length == rsa.size()) {
        return rsa.applyPrivate(ciphertext);
      } else if (isLatticeKem(key)) {
        return OctetAlgorithms.decapsulate((OctetKey) key, ciphertext);
      }
      KEM kem = attempt(() -> KEM.getInstance(CURVE_KEM));
      return attempt(() -> kem.newDecapsulator(key.toPrivateKey()).decapsulate(ciphertext))
          .getEncoded();
    } catch (RuntimeException unfit) {
      throw CryptoFailure.failed("Decapsulation failed");
    }
  }

  private static boolean isLatticeKem(AsymmetricKey key) {
    return key instanceof OctetKey octets && octets.kind.isLattice() && !octets.kind.signs();
  }
}
