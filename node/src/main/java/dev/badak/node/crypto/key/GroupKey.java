package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.integer;
import static dev.badak.node.crypto.der.DerWriter.integers;
import static dev.badak.node.crypto.der.DerWriter.oid;
import static dev.badak.node.crypto.der.DerWriter.sequence;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A key for DSA or Diffie-Hellman: y = g^x modulo the prime p. */
public final class GroupKey extends AsymmetricKey {
  static final String DSA_OID = "1.2.840.10040.4.1";
  static final String DH_OID = "1.2.840.113549.1.3.1";
  private static final int FEWEST_BITS = 512;
  private static final int MOST_BITS = 10_000;

  /** Twice the strength of the largest group, which is all that a safe prime needs. */
  private static final int SHORT_EXPONENT_BITS = 400;

  /**
   * The numbers that keys share.
   *
   * @param q the order of g, which only DSA has
   */
  public record Group(BigInteger p, @Nullable BigInteger q, BigInteger g) {
    static Group read(Der numbers, boolean isDsa) {
      BigInteger second = numbers.get(1).natural();
      Group group =
          isDsa
              ? new Group(numbers.get(0).natural(), second, numbers.get(2).natural())
              : new Group(numbers.get(0).natural(), null, second);
      if (group.p.signum() == 0 || group.p.bitLength() > MOST_BITS) {
        throw Reason.UNSUPPORTED.failure();
      }
      return group;
    }

    /** A negative size of divisor asks for the usual one. */
    public static Group forDsa(int bits, int divisorBits, SecureRandom random) {
      int size = divisorBits >= 0 ? divisorBits : 224;
      if (bits < FEWEST_BITS || bits > MOST_BITS || (size != 160 && size != 224 && size != 256)) {
        throw CryptoFailure.failed("Invalid DSA parameters");
      }
      BigInteger q = BigInteger.probablePrime(size, random);
      BigInteger p = Primes.generate(bits, false, q.shiftLeft(1), ONE, random);
      BigInteger g = ONE;
      for (BigInteger h = TWO; g.equals(ONE); h = h.add(ONE)) {
        g = h.modPow(p.divide(q), p);
      }
      return new Group(p, q, g);
    }

    /** The remainders make 2 and 5 generate the subgroup of prime order. */
    public static Group forDh(int bits, int generator, SecureRandom random) {
      requireSize(bits);
      if (generator <= 1) {
        throw Reason.BAD_GENERATOR.failure();
      }
      BigInteger step = BigInteger.valueOf(generator == 2 ? 24 : generator == 5 ? 60 : 12);
      BigInteger p = Primes.generate(bits, true, step, step.subtract(ONE), random);
      return new Group(p, null, BigInteger.valueOf(generator));
    }

    private static void requireSize(int bits) {
      if (bits < FEWEST_BITS || bits > MOST_BITS) {
        throw (bits < FEWEST_BITS ? Reason.MODULUS_TOO_SMALL : Reason.MODULUS_TOO_LARGE).failure();
      }
    }

    public BigInteger newSecret(SecureRandom random) {
      requireSize(p.bitLength());
      if (q != null) {
        return Primes.below(q, random);
      }
      int bits = ModpGroups.includes(p) ? SHORT_EXPONENT_BITS : p.bitLength() - 2;
      return new BigInteger(bits, random).setBit(bits - 1);
    }

    /** Refuses the values that would fix the secret whatever our own key. */
    public BigInteger agree(BigInteger ours, BigInteger theirs) {
      requireSize(p.bitLength());
      boolean isSmall = theirs.compareTo(ONE) <= 0;
      if (isSmall || theirs.compareTo(p.subtract(ONE)) >= 0) {
        throw CryptoFailure.rangeError(
            "ERR_CRYPTO_INVALID_KEYLEN", "Supplied key is too " + (isSmall ? "small" : "large"));
      }
      return theirs.modPow(ours, p);
    }
  }

  public final Group group;
  public final BigInteger y;
  private final @Nullable BigInteger x;

  private GroupKey(Group group, BigInteger y, @Nullable BigInteger x) {
    this.group = group;
    this.y = y;
    this.x = x;
  }

  public static GroupKey of(Group group, BigInteger value, boolean isPrivate) {
    return isPrivate
        ? new GroupKey(group, group.g.modPow(value, group.p), value)
        : new GroupKey(group, value, null);
  }

  public BigInteger x() {
    return secret(x);
  }

  @Override
  public String type() {
    return group.q == null ? "dh" : "dsa";
  }

  @Override
  public boolean isPrivate() {
    return x != null;
  }

  @Override
  public Map<String, Object> details() {
    Map<String, Object> details = new LinkedHashMap<>();
    if (group.q != null) {
      details.put("modulusLength", group.p.bitLength());
      details.put("divisorLength", group.q.bitLength());
    }
    return details;
  }

  @Override
  byte[] algorithm() {
    return group.q == null
        ? sequence(oid(DH_OID), integers(group.p, group.g))
        : sequence(oid(DSA_OID), integers(group.p, group.q, group.g));
  }

  @Override
  public byte[] publicBytes() {
    return integer(y);
  }

  @Override
  byte[] privateBytes() {
    return integer(x());
  }

  @Override
  String javaName() {
    return group.q == null ? "DH" : "DSA";
  }
}
