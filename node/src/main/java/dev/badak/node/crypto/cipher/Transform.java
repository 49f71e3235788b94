package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.failure.CryptoFailure;
import javax.crypto.Cipher;

/** A keyed function that gives as many bytes as it takes, and holds none back. */
interface Transform {
  void apply(byte[] input, int from, int count, byte[] output, int to);

  default byte[] apply(byte[] input) {
    byte[] output = new byte[input.length];
    apply(input, 0, input.length, output, 0);
    return output;
  }

  /**
   * The JVM swaps in its AES instructions only for methods that are called often, so one large
   * input goes in as many small ones.
   */
  static Transform of(Cipher cipher) {
    int step = 4096;
    return (input, from, count, output, to) -> {
      for (int done = 0, size; done < count; done += size) {
        size = Math.min(step, count - done);
        int at = done;
        int length = size;
        CryptoFailure.attempt(() -> cipher.update(input, from + at, length, output, to + at));
      }
    };
  }
}
