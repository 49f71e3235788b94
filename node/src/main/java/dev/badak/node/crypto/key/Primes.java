package dev.badak.node.crypto.key;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Random primes of a given form. */
public final class Primes {
  /** With the Lucas test that the JDK adds, no composite is known to pass. */
  public static final int CERTAINTY = 128;

  /** How many terms of a progression one sieve covers. */
  private static final int WINDOW = 1 << 16;

  private static final int LARGEST_SIEVING_PRIME = 1 << 20;

  /** Below this size a candidate may itself be one of the sieve's primes. */
  private static final int FEWEST_SIEVED_BITS = 20;

  private Primes() {}

  /** Uniform from 1 to one less than the limit. */
  public static BigInteger below(BigInteger limit, SecureRandom random) {
    BigInteger value;
    do {
      value = new BigInteger(limit.bitLength(), random);
    } while (value.signum() == 0 || value.compareTo(limit) >= 0);
    return value;
  }

  /**
   * A prime of exactly that many bits, which leaves the remainder when divided by the step, if
   * there is one. Half of a safe prime, rounded down, is prime too.
   */
  public static BigInteger generate(
      int bits,
      boolean isSafe,
      @Nullable BigInteger step,
      @Nullable BigInteger remainder,
      SecureRandom random) {
    if (bits < (isSafe ? 3 : 2)) {
      throw Reason.BITS_TOO_SMALL.failure();
    }
    BigInteger stride = step == null ? BigInteger.valueOf(isSafe ? 4 : 2) : step;
    BigInteger rest =
        step == null || remainder == null ? BigInteger.valueOf(isSafe ? 3 : 1) : remainder;
    // As in OpenSSL, two high bits make the product of two such primes twice as long.
    BigInteger least = BigInteger.valueOf(step == null && !isSafe ? 3 : 2).shiftLeft(bits - 2);
    for (int tries = 0; tries < 1000 + bits; tries++) {
      BigInteger start = new BigInteger(bits, random).or(least);
      start = start.subtract(start.mod(stride)).add(rest);
      BitSet composite = bits < FEWEST_SIEVED_BITS ? new BitSet() : sieve(start, stride, isSafe);
      for (int i = composite.nextClearBit(0); i < WINDOW; i = composite.nextClearBit(i + 1)) {
        BigInteger candidate = start.add(stride.multiply(BigInteger.valueOf(i)));
        if (candidate.bitLength() > bits) {
          break;
        } else if (candidate.bitLength() == bits && qualifies(candidate, isSafe)) {
          return candidate;
        }
      }
    }
    throw CryptoFailure.failed("There is no prime of the form that was asked for");
  }

  private static boolean qualifies(BigInteger candidate, boolean isSafe) {
    BigInteger half = candidate.shiftRight(1);
    // One cheap test turns away nearly every composite before either number gets the full one.
    return (candidate.equals(TWO) || TWO.modPow(candidate.subtract(ONE), candidate).equals(ONE))
        && (!isSafe || half.isProbablePrime(CERTAINTY))
        && candidate.isProbablePrime(CERTAINTY);
  }

  /** Marks the terms that a small prime divides, or whose half it divides. */
  private static BitSet sieve(BigInteger start, BigInteger stride, boolean isSafe) {
    // A test costs more the larger the number, so more sieving pays.
    long bits = start.bitLength();
    int limit = (int) Math.min(LARGEST_SIEVING_PRIME, bits * bits / (isSafe ? 2 : 32));
    BitSet composite = new BitSet(WINDOW);
    BitSet smallComposite = new BitSet(limit);
    for (int small = 3; small < limit; small += 2) {
      if (smallComposite.get(small)) {
        continue;
      }
      markEvery(smallComposite, small, 2 * small, limit);
      BigInteger prime = BigInteger.valueOf(small);
      if (stride.mod(prime).signum() != 0) {
        long inverse = stride.mod(prime).modInverse(prime).longValue();
        long residue = start.mod(prime).longValue();
        for (int banned = 0; banned <= (isSafe ? 1 : 0); banned++) {
          markEvery(composite, Math.floorMod((banned - residue) * inverse, small), small, WINDOW);
        }
      }
    }
    return composite;
  }

  private static void markEvery(BitSet marks, int first, int step, int limit) {
    for (int i = first; i < limit; i += step) {
      marks.set(i);
    }
  }
}
