package dev.badak.node.crypto.hash;

import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.runtime.value.Strings;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The hash functions. Those without a JDK name come from {@link LibraryHash}. */
public enum Digest {
  MD5("MD5", 16, 64, "1.2.840.113549.2.5", "md5 RSA-MD5 md5WithRSAEncryption ssl3-md5"),
  SHA1(
      "SHA-1",
      20,
      64,
      "1.3.14.3.2.26",
      "sha1 sha-1 RSA-SHA1 RSA-SHA1-2 sha1WithRSAEncryption ssl3-sha1"),
  SHA224("SHA-224", 28, 64, nist(4), sha2("224")),
  SHA256("SHA-256", 32, 64, nist(1), sha2("256")),
  SHA384("SHA-384", 48, 128, nist(2), sha2("384")),
  SHA512("SHA-512", 64, 128, nist(3), sha2("512")),
  SHA512_224("SHA-512/224", 28, 128, nist(5), sha2("512/224")),
  SHA512_256("SHA-512/256", 32, 128, nist(6), sha2("512/256")),
  SHA3_224("SHA3-224", 28, 144, nist(7), sha3("224")),
  SHA3_256("SHA3-256", 32, 136, nist(8), sha3("256")),
  SHA3_384("SHA3-384", 48, 104, nist(9), sha3("384")),
  SHA3_512("SHA3-512", 64, 72, nist(10), sha3("512")),
  SHAKE128(null, 16, 168, null, "shake128 shake-128"),
  SHAKE256(null, 32, 136, null, "shake256 shake-256"),
  KECCAK_224(null, 28, 144, null, "keccak-224"),
  KECCAK_256(null, 32, 136, null, "keccak-256"),
  KECCAK_384(null, 48, 104, null, "keccak-384"),
  KECCAK_512(null, 64, 72, null, "keccak-512"),
  BLAKE2B(null, 64, 128, null, "blake2b512 blake2b-512"),
  BLAKE2S(null, 32, 64, null, "blake2s256 blake2s-256"),
  RIPEMD160(
      null,
      20,
      64,
      "1.3.36.3.2.1",
      "ripemd160 ripemd ripemd-160 rmd160 RSA-RIPEMD160 ripemd160WithRSA"),
  SM3(null, 32, 64, null, "sm3 RSA-SM3 sm3WithRSAEncryption");

  private static final Map<String, Digest> BY_NAME = index();

  /** In bytes. For an extendable function, the usual size. */
  public final int size;

  /** Null for one that RSA signatures cannot name. */
  public final @Nullable String oid;

  final int blockSize;
  private final @Nullable String javaName;
  private final String names;

  Digest(@Nullable String javaName, int size, int blockSize, @Nullable String oid, String names) {
    this.javaName = javaName;
    this.size = size;
    this.blockSize = blockSize;
    this.oid = oid;
    this.names = names;
  }

  private static String nist(int number) {
    return "2.16.840.1.101.3.4.2." + number;
  }

  private static String sha2(String bits) {
    String plain = "sha" + bits.replace('/', '-');
    return String.join(
        " ", plain, "sha-" + bits, "sha2-" + bits, "RSA-SHA" + bits, plain + "WithRSAEncryption");
  }

  private static String sha3(String bits) {
    return "sha3-" + bits + " RSA-SHA3-" + bits + " id-rsassa-pkcs1-v1_5-with-sha3-" + bits;
  }

  private static Map<String, Digest> index() {
    Map<String, Digest> index = new HashMap<>();
    index.put("dss1", SHA1);
    for (Digest digest : values()) {
      for (String name : digest.names()) {
        index.put(Strings.lowerEach(name), digest);
      }
    }
    return Map.copyOf(index);
  }

  public static @Nullable Digest find(String name) {
    return BY_NAME.get(Strings.lowerEach(name));
  }

  public static Digest withOid(String oid) {
    for (Digest digest : values()) {
      if (oid.equals(digest.oid)) {
        return digest;
      }
    }
    throw CryptoFailure.unsupported("the digest " + oid);
  }

  /** OpenSSL's, the usual one first. */
  public List<String> names() {
    return List.of(names.split(" "));
  }

  public boolean isExtendable() {
    return this == SHAKE128 || this == SHAKE256;
  }

  public MessageDigest newHash() {
    String name = javaName;
    return name == null
        ? LibraryHash.start(this)
        : CryptoFailure.attempt(() -> MessageDigest.getInstance(name));
  }

  /** The digest of the pieces, one after another. */
  public byte[] of(byte[]... pieces) {
    MessageDigest hash = newHash();
    for (byte[] piece : pieces) {
      hash.update(piece);
    }
    return hash.digest();
  }

  /** Only an extendable function gives a length other than its {@link #size}. */
  public byte[] finish(MessageDigest hash, int length) {
    return isExtendable() ? ((LibraryHash) hash).squeeze(length) : hash.digest();
  }

  public static MessageDigest copyOf(MessageDigest hash) {
    try {
      return (MessageDigest) hash.clone();
    } catch (CloneNotSupportedException refused) {
      throw CryptoFailure.unsupported("copying a hash on this JDK");
    }
  }
}
