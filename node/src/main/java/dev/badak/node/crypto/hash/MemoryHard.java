package dev.badak.node.crypto.hash;

import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.generators.SCrypt;
import org.bouncycastle.crypto.params.Argon2Parameters;

/** The password hashes that cost memory as well as time, from Bouncy Castle. */
public final class MemoryHard {
  private MemoryHard() {}

  /**
   * What a password hash may spend.
   *
   * @param memory scrypt's N, or Argon2's kibibytes
   * @param work scrypt's block size, or Argon2's passes
   */
  public record Cost(int memory, int work, int parallelism) {}

  /** RFC 7914 */
  public static byte[] scrypt(byte[] password, byte[] salt, Cost cost, int length) {
    return length == 0
        ? new byte[0]
        : SCrypt.generate(password, salt, cost.memory, cost.work, cost.parallelism, length);
  }

  /** RFC 9106, which numbers the variants d, i and id from 0. */
  public static byte[] argon2(
      int variant, byte[] message, byte[] nonce, byte[] secret, byte[] data, Cost cost, int size) {
    Argon2BytesGenerator generator = new Argon2BytesGenerator();
    generator.init(
        new Argon2Parameters.Builder(variant)
            .withSalt(nonce)
            .withSecret(secret)
            .withAdditional(data)
            .withMemoryAsKB(cost.memory)
            .withIterations(cost.work)
            .withParallelism(cost.parallelism)
            .build());
    byte[] tag = new byte[size];
    generator.generateBytes(message, tag);
    return tag;
  }
}
