package dev.badak.node.crypto.key;

import dev.badak.node.crypto.cipher.CipherKind;
import dev.badak.node.crypto.der.Pem;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * Writes keys as PEM and DER.
 *
 * @param structure pkcs1, pkcs8, sec1 or spki, whichever suits the key
 */
public record KeyWriter(String structure, @Nullable Protection protection) {
  /** How a private key is to be encrypted. */
  public static final class Protection {
    final CipherKind cipher;
    final byte[] passphrase;
    final SecureRandom random;

    public Protection(CipherKind cipher, byte[] passphrase, SecureRandom random) {
      this.cipher = cipher;
      this.passphrase = passphrase;
      this.random = random;
    }

    byte[] randomBytes(int count) {
      byte[] bytes = new byte[count];
      random.nextBytes(bytes);
      return bytes;
    }
  }

  /** Only PKCS #8 is encrypted here. */
  public byte[] toDer(AsymmetricKey key) {
    return switch (structure) {
      case "spki" -> key.spki();
      case "sec1" -> ((EcKey) key).sec1();
      case "pkcs1" -> key.isPrivate() ? key.privateBytes() : key.publicBytes();
      default -> protection == null ? key.pkcs8() : Passphrases.encrypt(key.pkcs8(), protection);
    };
  }

  public String toPem(AsymmetricKey key) {
    String prefix =
        switch (structure) {
          case "sec1" -> "EC ";
          case "pkcs1" -> "RSA ";
          default -> protection == null ? "" : "ENCRYPTED ";
        };
    String label = prefix + (key.isPrivate() ? "PRIVATE KEY" : "PUBLIC KEY");
    Pem block =
        protection == null || structure.equals("pkcs8")
            ? Pem.of(label, null, toDer(key))
            : Passphrases.encryptPem(label, toDer(key), protection);
    return block.text();
  }
}
