package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The ciphers themselves. Those without a JDK name come from {@link LibraryCiphers}. */
public enum Primitive {
  AES("AES", 16),
  TRIPLE_DES("DESede", 8),
  CHACHA20("ChaCha20", 16),
  ARIA(null, 16),
  CAMELLIA(null, 16),
  SM4(null, 16);

  final int blockSize;
  private final @Nullable String javaName;

  Primitive(@Nullable String javaName, int blockSize) {
    this.javaName = javaName;
    this.blockSize = blockSize;
  }

  /** For ECB and CBC, which take whole blocks, and for CTR. */
  Transform open(Mode mode, boolean encrypts, byte[] key, byte[] iv) {
    if (javaName == null) {
      return LibraryCiphers.open(this, mode, encrypts, key, iv);
    }
    return Transform.of(
        jdk(
            javaName + "/" + mode + "/NoPadding",
            encrypts,
            key,
            mode == Mode.ECB ? null : new IvParameterSpec(iv)));
  }

  Transform blocks(boolean encrypts, byte[] key) {
    return open(Mode.ECB, encrypts, key, new byte[0]);
  }

  Cipher jdk(String name, boolean encrypts, byte[] key, @Nullable AlgorithmParameterSpec spec) {
    // With two keys, the first is also the third.
    boolean isShort = this == TRIPLE_DES && key.length == 16;
    byte[] whole = isShort ? Octets.join(key, Arrays.copyOf(key, 8)) : key;
    return CryptoFailure.attempt(
        () -> {
          Cipher cipher = Cipher.getInstance(name);
          cipher.init(
              encrypts ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE,
              new SecretKeySpec(whole, String.valueOf(javaName)),
              spec);
          return cipher;
        });
  }
}
