package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.integer;
import static dev.badak.node.crypto.der.DerWriter.octets;
import static dev.badak.node.crypto.der.DerWriter.oid;
import static dev.badak.node.crypto.der.DerWriter.plainAlgorithm;
import static dev.badak.node.crypto.der.DerWriter.sequence;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.crypto.cipher.CipherKind;
import dev.badak.node.crypto.cipher.Mode;
import dev.badak.node.crypto.cipher.SymmetricCipher;
import dev.badak.node.crypto.cipher.SymmetricCipher.Tuning;
import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.der.Pem;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.hash.KeyDerivation;
import dev.badak.node.crypto.hash.MemoryHard;
import dev.badak.node.crypto.key.KeyWriter.Protection;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;

/**
 * Encryption under a passphrase: PBES2 (RFC 8018), the older schemes, and OpenSSL's PEM headers.
 */
public final class Passphrases {
  private static final String PBES2 = "1.2.840.113549.1.5.13";
  private static final String PBKDF2 = "1.2.840.113549.1.5.12";
  private static final String SCRYPT = "1.3.6.1.4.1.11591.4.11";
  private static final String HMAC = "1.2.840.113549.2.";
  private static final int FIRST_HMAC = 7;
  private static final List<Digest> HMACS =
      List.of(Digest.SHA1, Digest.SHA224, Digest.SHA256, Digest.SHA384, Digest.SHA512);
  private static final int ITERATIONS = 2048;
  private static final int SALT_SIZE = 16;
  private static final int PEM_SALT_SIZE = 8;

  private static final Map<String, String> CIPHERS =
      Map.of(
          "2.16.840.1.101.3.4.1.1", "aes-128-ecb",
          "2.16.840.1.101.3.4.1.21", "aes-192-ecb",
          "2.16.840.1.101.3.4.1.41", "aes-256-ecb",
          "2.16.840.1.101.3.4.1.2", "aes-128-cbc",
          "2.16.840.1.101.3.4.1.22", "aes-192-cbc",
          "2.16.840.1.101.3.4.1.42", "aes-256-cbc",
          "1.2.840.113549.3.7", "des-ede3-cbc",
          "1.2.392.200011.61.1.1.1.2", "camellia-128-cbc",
          "1.2.392.200011.61.1.1.1.3", "camellia-192-cbc",
          "1.2.392.200011.61.1.1.1.4", "camellia-256-cbc");

  private Passphrases() {}

  /** The algorithm is an AlgorithmIdentifier. */
  public static byte[] decrypt(Der algorithm, byte[] data, byte[] passphrase) {
    String scheme = algorithm.get(0).oid();
    if (!scheme.equals(PBES2)) {
      return decryptByJdk(scheme, algorithm.get(1), data, passphrase);
    }
    Der encryption = algorithm.get(1).get(1);
    String oid = encryption.get(0).oid();
    CipherKind cipher = cipherNamed(CIPHERS.getOrDefault(oid, oid));
    byte[] key = derive(algorithm.get(1).get(0), passphrase, cipher.keyLength());
    byte[] iv = cipher.ivLength() == 0 ? new byte[0] : encryption.get(1).octets();
    return run(cipher, false, key, iv, data);
  }

  private static byte[] derive(Der function, byte[] passphrase, int length) {
    Der settings = function.get(1);
    byte[] salt = settings.get(0).octets();
    int cost = settings.get(1).count();
    if (function.get(0).oid().equals(SCRYPT)) {
      return MemoryHard.scrypt(
          passphrase,
          salt,
          new MemoryHard.Cost(cost, settings.get(2).count(), settings.get(3).count()),
          length);
    }
    Der last = settings.children().getLast();
    String hmac = last.tag == Der.SEQUENCE ? last.get(0).oid() : oidOfHmac(Digest.SHA1);
    for (Digest digest : HMACS) {
      if (hmac.equals(oidOfHmac(digest)) && function.get(0).oid().equals(PBKDF2)) {
        return KeyDerivation.pbkdf2(digest, passphrase, salt, cost, length);
      }
    }
    throw Reason.UNSUPPORTED.failure();
  }

  private static String oidOfHmac(Digest digest) {
    return HMAC + (FIRST_HMAC + HMACS.indexOf(digest));
  }

  /** The JDK knows the schemes of PKCS #5 and PKCS #12 by their OIDs. */
  private static byte[] decryptByJdk(String scheme, Der settings, byte[] data, byte[] passphrase) {
    Cipher cipher = CryptoFailure.attempt(() -> Cipher.getInstance(scheme));
    try {
      cipher.init(Cipher.DECRYPT_MODE, asJdkKey(passphrase), asJdkSettings(settings, 0));
      return cipher.doFinal(data);
    } catch (GeneralSecurityException wrong) {
      throw Reason.BAD_DECRYPT.failure();
    }
  }

  public static SecretKey asJdkKey(byte[] passphrase) {
    PBEKeySpec text = new PBEKeySpec(new String(passphrase, UTF_8).toCharArray());
    return CryptoFailure.attempt(() -> SecretKeyFactory.getInstance("PBE").generateSecret(text));
  }

  /** The salt is at the index, and any count of iterations follows it. */
  public static PBEParameterSpec asJdkSettings(Der fields, int index) {
    Der iterations = fields.optional(index + 1);
    return new PBEParameterSpec(
        fields.get(index).octets(), iterations == null ? 1 : iterations.count());
  }

  /** Gives an EncryptedPrivateKeyInfo. */
  static byte[] encrypt(byte[] data, Protection protection) {
    CipherKind cipher = protection.cipher;
    String cipherOid =
        CIPHERS.keySet().stream()
            .filter(oid -> cipher.name().equals(CIPHERS.get(oid)))
            .findAny()
            .orElseThrow(() -> unsuitable(cipher));
    byte[] salt = protection.randomBytes(SALT_SIZE);
    byte[] iv = protection.randomBytes(cipher.ivLength());
    byte[] function =
        sequence(
            oid(PBKDF2),
            sequence(octets(salt), integer(ITERATIONS), plainAlgorithm(oidOfHmac(Digest.SHA256))));
    byte[] key = derive(Der.parse(function), protection.passphrase, cipher.keyLength());
    return sequence(
        sequence(oid(PBES2), sequence(function, sequence(oid(cipherOid), octets(iv)))),
        octets(run(cipher, true, key, iv, data)));
  }

  static byte[] decryptPem(String header, byte[] data, byte[] passphrase) {
    int comma = header.indexOf(',');
    CipherKind cipher = cipherNamed(header.substring(0, comma));
    byte[] iv = HexFormat.of().parseHex(header.substring(comma + 1));
    return run(cipher, false, pemKey(cipher, passphrase, iv), iv, data);
  }

  static Pem encryptPem(String label, byte[] data, Protection protection) {
    CipherKind cipher = protection.cipher;
    if (!List.of(Mode.CBC, Mode.CFB, Mode.OFB, Mode.CTR).contains(cipher.mode())) {
      throw unsuitable(cipher);
    }
    byte[] iv = protection.randomBytes(cipher.ivLength());
    String header = cipher.name() + "," + HexFormat.of().formatHex(iv);
    byte[] key = pemKey(cipher, protection.passphrase, iv);
    return Pem.of(label, header.toUpperCase(Locale.ROOT), run(cipher, true, key, iv, data));
  }

  /** A chain of MD5 digests, salted with the start of the IV. */
  private static byte[] pemKey(CipherKind cipher, byte[] passphrase, byte[] iv) {
    byte[] key = new byte[cipher.keyLength()];
    byte[] link = {};
    for (int at = 0; at < key.length; at += link.length) {
      link = Digest.MD5.of(link, passphrase, Arrays.copyOf(iv, PEM_SALT_SIZE));
      Octets.xor(key, at, link);
    }
    return key;
  }

  private static byte[] run(CipherKind kind, boolean encrypts, byte[] key, byte[] iv, byte[] data) {
    return new SymmetricCipher(kind, encrypts, key, iv, Tuning.USUAL).process(data);
  }

  private static CipherKind cipherNamed(String name) {
    CipherKind cipher = CipherKind.find(name);
    if (cipher == null) {
      throw CryptoFailure.unsupported("keys that are encrypted with " + name);
    }
    return cipher;
  }

  private static CryptoFailure unsuitable(CipherKind cipher) {
    return CryptoFailure.unsupported("encrypting a key with " + cipher.name());
  }
}
