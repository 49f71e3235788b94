package dev.badak.node.crypto.operation;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.key.GroupKey;
import java.math.BigInteger;
import java.security.SecureRandom;
import org.bouncycastle.crypto.params.DSAParameters;
import org.bouncycastle.crypto.params.DSAPrivateKeyParameters;
import org.bouncycastle.crypto.params.DSAPublicKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.signers.DSASigner;

/** DSA over a digest, from Bouncy Castle: the JDK takes a bare digest only if it has 20 bytes. */
final class Dsa {
  private Dsa() {}

  /** Gives r and s side by side, each of the size. */
  static byte[] sign(GroupKey key, byte[] hash, int size, SecureRandom random) {
    DSASigner signer = new DSASigner();
    signer.init(
        true, new ParametersWithRandom(new DSAPrivateKeyParameters(key.x(), groupOf(key)), random));
    BigInteger[] pair = signer.generateSignature(hash);
    return Octets.join(Octets.of(pair[0], size), Octets.of(pair[1], size));
  }

  static boolean verify(GroupKey key, byte[] hash, BigInteger r, BigInteger s) {
    DSASigner verifier = new DSASigner();
    verifier.init(false, new DSAPublicKeyParameters(key.y, groupOf(key)));
    return verifier.verifySignature(hash, r, s);
  }

  private static DSAParameters groupOf(GroupKey key) {
    return new DSAParameters(key.group.p(), key.group.q(), key.group.g());
  }
}
