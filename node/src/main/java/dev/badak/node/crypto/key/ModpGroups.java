package dev.badak.node.crypto.key;

import static java.math.BigInteger.ONE;

import dev.badak.node.crypto.failure.CryptoFailure;
import java.math.BigInteger;
import java.util.List;

/**
 * The Diffie-Hellman groups of RFC 2409 and RFC 3526. Each prime is defined as the digits of pi
 * plus an offset, between two runs of 64 ones, and is computed here in that way.
 */
public final class ModpGroups {
  private record Definition(String name, int bits, int offset) {}

  private static final List<Definition> GROUPS =
      List.of(
          new Definition("modp1", 768, 149686),
          new Definition("modp2", 1024, 129093),
          new Definition("modp5", 1536, 741804),
          new Definition("modp14", 2048, 124476),
          new Definition("modp15", 3072, 1690314),
          new Definition("modp16", 4096, 240904),
          new Definition("modp17", 6144, 929484),
          new Definition("modp18", 8192, 4743158));

  private static final int PI_BITS = 8192;
  private static final BigInteger PI =
      arctangentOfInverse(5).shiftLeft(4).subtract(arctangentOfInverse(239).shiftLeft(2));

  private ModpGroups() {}

  private static BigInteger arctangentOfInverse(long n) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = ONE.shiftLeft(PI_BITS).divide(BigInteger.valueOf(n));
    for (long odd = 1; power.signum() != 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.divide(BigInteger.valueOf(-n * n));
    }
    return sum;
  }

  private static BigInteger primeOf(Definition group) {
    BigInteger middle =
        PI.shiftRight(PI_BITS - (group.bits - 130)).add(BigInteger.valueOf(group.offset));
    return ONE.shiftLeft(group.bits)
        .subtract(ONE.shiftLeft(group.bits - 64))
        .subtract(ONE)
        .add(middle.shiftLeft(64));
  }

  /** The generator of each is 2. */
  public static BigInteger prime(String name) {
    return GROUPS.stream()
        .filter(group -> group.name.equalsIgnoreCase(name))
        .map(ModpGroups::primeOf)
        .findAny()
        .orElseThrow(() -> CryptoFailure.error("ERR_CRYPTO_UNKNOWN_DH_GROUP", "Unknown DH group"));
  }

  public static boolean includes(BigInteger prime) {
    return GROUPS.stream().anyMatch(g -> g.bits == prime.bitLength() && primeOf(g).equals(prime));
  }
}
