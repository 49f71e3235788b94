package dev.badak.stdlib.collection;

import java.math.BigInteger;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Hashes that depend on a secret, so that nobody can choose keys that collide. They cost more than
 * Java's, which a string also caches, so a table takes to them only once its keys do collide.
 */
final class SaltedHash {
  private SaltedHash() {}

  /** Odd, so that multiplying by it loses nothing. */
  static long newSalt() {
    return ThreadLocalRandom.current().nextLong() | 1;
  }

  /** No two integers share one, since every step on them can be undone. */
  static int of(Object key, long salt) {
    long state = salt;
    if (key instanceof Integer integer) {
      int hash = integer * (int) salt;
      hash = (hash ^ (hash >>> 16)) * ((int) (salt >>> 32) | 1);
      return hash ^ (hash >>> 16);
    } else if (key instanceof String text) {
      for (int i = 0; i < text.length(); i++) {
        state = mix(state, text.charAt(i), salt);
      }
    } else if (key instanceof Double number) {
      long bits = Double.doubleToLongBits(number);
      state = mix(mix(state, (int) bits, salt), (int) (bits >>> 32), salt);
    } else if (key instanceof BigInteger big) {
      for (byte digit : big.toByteArray()) {
        state = mix(state, digit, salt);
      }
    } else {
      return System.identityHashCode(key);
    }
    return (int) mix(state, 0, salt);
  }

  private static long mix(long state, int input, long salt) {
    long product = (state ^ input) * salt;
    return product ^ (product >>> 32);
  }
}
