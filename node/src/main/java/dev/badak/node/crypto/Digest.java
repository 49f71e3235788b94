package dev.badak.node.crypto;

import dev.badak.node.error.NodeErrors;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The hash functions, each with the JDK's name and then OpenSSL's. */
enum Digest {
  MD5("MD5", "md5 RSA-MD5 md5WithRSAEncryption ssl3-md5"),
  SHA1("SHA-1", "sha1 sha-1 RSA-SHA1 RSA-SHA1-2 sha1WithRSAEncryption ssl3-sha1"),
  SHA224("SHA-224", "sha224 sha-224 sha2-224 RSA-SHA224 sha224WithRSAEncryption"),
  SHA256("SHA-256", "sha256 sha-256 sha2-256 RSA-SHA256 sha256WithRSAEncryption"),
  SHA384("SHA-384", "sha384 sha-384 sha2-384 RSA-SHA384 sha384WithRSAEncryption"),
  SHA512("SHA-512", "sha512 sha-512 sha2-512 RSA-SHA512 sha512WithRSAEncryption"),
  SHA512_224(
      "SHA-512/224",
      "sha512-224 sha-512/224 sha2-512/224 RSA-SHA512/224 sha512-224WithRSAEncryption"),
  SHA512_256(
      "SHA-512/256",
      "sha512-256 sha-512/256 sha2-512/256 RSA-SHA512/256 sha512-256WithRSAEncryption"),
  SHA3_224("SHA3-224", "sha3-224 RSA-SHA3-224 id-rsassa-pkcs1-v1_5-with-sha3-224"),
  SHA3_256("SHA3-256", "sha3-256 RSA-SHA3-256 id-rsassa-pkcs1-v1_5-with-sha3-256"),
  SHA3_384("SHA3-384", "sha3-384 RSA-SHA3-384 id-rsassa-pkcs1-v1_5-with-sha3-384"),
  SHA3_512("SHA3-512", "sha3-512 RSA-SHA3-512 id-rsassa-pkcs1-v1_5-with-sha3-512");

  /** The families that Node has and the JDK lacks. */
  private static final List<String> MISSING =
      List.of("blake2", "keccak", "md5-sha1", "ripemd", "rmd160", "shake", "sm3");

  private static final Map<String, Digest> BY_NAME = index();

  private final String javaName;
  private final String names;

  Digest(String javaName, String names) {
    this.javaName = javaName;
    this.names = names;
  }

  private static Map<String, Digest> index() {
    Map<String, Digest> index = new HashMap<>();
    for (Digest digest : values()) {
      for (String name : digest.names()) {
        index.put(name.toLowerCase(Locale.ROOT), digest);
      }
    }
    return Map.copyOf(index);
  }

  /** Null for a name that Node does not know either. */
  static @Nullable Digest find(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    Digest digest = BY_NAME.get(key);
    if (digest == null && MISSING.stream().anyMatch(key::contains)) {
      throw NodeErrors.unsupported("the digest " + name);
    }
    return digest;
  }

  static Digest named(Object name) {
    String text = NodeErrors.requireString("digest", name);
    Digest digest = find(text);
    if (digest == null) {
      throw NodeErrors.typeError("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest: " + text);
    }
    return digest;
  }

  List<String> names() {
    return List.of(names.split(" "));
  }

  MessageDigest newHash() {
    try {
      return MessageDigest.getInstance(javaName);
    } catch (GeneralSecurityException absent) {
      throw NodeErrors.unsupported(javaName + " on this JDK");
    }
  }

  Mac newHmac(byte[] key) {
    String algorithm = "Hmac" + javaName.replace("SHA-", "SHA");
    try {
      Mac mac = Mac.getInstance(algorithm);
      // The JDK refuses an empty key. Keys are padded with zeros, so one zero is the same key.
      mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, algorithm));
      return mac;
    } catch (GeneralSecurityException absent) {
      throw NodeErrors.unsupported(algorithm + " on this JDK");
    }
  }
}
