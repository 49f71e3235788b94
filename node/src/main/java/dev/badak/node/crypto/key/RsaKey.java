package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.explicit;
import static dev.badak.node.crypto.der.DerWriter.integer;
import static dev.badak.node.crypto.der.DerWriter.integers;
import static dev.badak.node.crypto.der.DerWriter.oid;
import static dev.badak.node.crypto.der.DerWriter.plainAlgorithm;
import static dev.badak.node.crypto.der.DerWriter.sequence;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import java.math.BigInteger;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateKeySpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** An RSA key (RFC 8017), for all uses or for PSS signatures alone. */
public final class RsaKey extends AsymmetricKey {
  static final String OID = "1.2.840.113549.1.1.1";
  public static final String PSS_OID = "1.2.840.113549.1.1.10";
  private static final String MGF1_OID = "1.2.840.113549.1.1.8";
  private static final int FEWEST_BITS = 512;
  private static final int MOST_BITS = 16384;
  private static final int TWO_PRIME_FIELDS = 9;

  /** The parameters of PSS. In a key, the salt's length is the least that it allows. */
  public record Pss(Digest digest, Digest maskDigest, int saltLength) {
    private static final int USUAL_SALT = 20;

    public static Pss read(Der fields) {
      Der digest = fields.explicit(0);
      Der mask = fields.explicit(1);
      Der salt = fields.explicit(2);
      return new Pss(
          digest == null ? Digest.SHA1 : Digest.withOid(digest.get(0).oid()),
          mask == null ? Digest.SHA1 : Digest.withOid(mask.get(1).get(0).oid()),
          salt == null ? USUAL_SALT : salt.count());
    }

    byte[] encoded() {
      byte[] usual = {};
      return sequence(
          digest == Digest.SHA1 ? usual : explicit(0, identifierOf(digest)),
          maskDigest == Digest.SHA1
              ? usual
              : explicit(1, sequence(oid(MGF1_OID), identifierOf(maskDigest))),
          saltLength == USUAL_SALT ? usual : explicit(2, integer(saltLength)));
    }
  }

  public final BigInteger modulus;
  public final BigInteger exponent;
  public final boolean isPss;
  public final @Nullable Pss restriction;

  /** An RSAPrivateKey. */
  private final @Nullable Der fields;

  RsaKey(Der pkcs1, boolean isPrivate, boolean isPss, @Nullable Pss restriction) {
    modulus = pkcs1.get(isPrivate ? 1 : 0).natural();
    exponent = pkcs1.get(isPrivate ? 2 : 1).natural();
    fields = isPrivate ? pkcs1 : null;
    this.isPss = isPss;
    this.restriction = restriction;
    if (isPrivate && secrets().getFirst().compareTo(modulus) >= 0) {
      throw Reason.UNSUPPORTED.failure();
    }
  }

  public static RsaKey generate(
      long bits, BigInteger exponent, boolean isPss, @Nullable Pss restriction) {
    if (bits < FEWEST_BITS) {
      throw Reason.KEY_SIZE_TOO_SMALL.failure();
    } else if (bits > MOST_BITS) {
      throw CryptoFailure.unsupported("RSA keys of more than " + MOST_BITS + " bits");
    } else if (!exponent.testBit(0) || exponent.equals(BigInteger.ONE)) {
      throw Reason.PUB_EXPONENT_OUT_OF_RANGE.failure();
    }
    byte[] pkcs8 =
        CryptoFailure.attempt(
            () -> {
              KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
              generator.initialize(new RSAKeyGenParameterSpec((int) bits, exponent));
              return generator.generateKeyPair().getPrivate().getEncoded();
            });
    return new RsaKey(Der.parse(Der.parse(pkcs8).get(2).octets()), true, isPss, restriction);
  }

  /** The encoded AlgorithmIdentifier of a digest. */
  public static byte[] identifierOf(Digest digest) {
    if (digest.oid == null) {
      throw Reason.DIGEST_NOT_ALLOWED.failure();
    }
    return plainAlgorithm(digest.oid);
  }

  /** d, p, q, dp, dq and qi. */
  public List<BigInteger> secrets() {
    Der all = secret(fields);
    return List.of(3, 4, 5, 6, 7, 8).stream().map(i -> all.get(i).natural()).toList();
  }

  /** Of the modulus, in bytes. */
  public int size() {
    return Octets.sizeOf(modulus);
  }

  /** The bare function, without padding. */
  public byte[] applyPublic(byte[] block) {
    return Octets.of(belowModulus(block).modPow(exponent, modulus), size());
  }

  /** The bare function, which the JDK blinds against timing attacks. */
  public byte[] applyPrivate(byte[] block) {
    byte[] input = Octets.of(belowModulus(block), size());
    PrivateKey key = (isPss ? new RsaKey(secret(fields), true, false, null) : this).toPrivateKey();
    return CryptoFailure.attempt(
        () -> {
          Cipher cipher = Cipher.getInstance("RSA/ECB/NoPadding");
          cipher.init(Cipher.ENCRYPT_MODE, key);
          return cipher.doFinal(input);
        });
  }

  private BigInteger belowModulus(byte[] block) {
    if (block.length > size() || modulus.bitLength() > MOST_BITS) {
      throw Reason.DATA_GREATER_THAN_MOD_LEN.failure();
    }
    BigInteger number = Octets.toNumber(block);
    if (number.compareTo(modulus) >= 0) {
      throw Reason.DATA_TOO_LARGE_FOR_MODULUS.failure();
    }
    return number;
  }

  /** The JDK does without the primes when there are more than two. */
  @Override
  public PrivateKey toPrivateKey() {
    if (secret(fields).optional(TWO_PRIME_FIELDS) == null) {
      return super.toPrivateKey();
    }
    RSAPrivateKeySpec numbers = new RSAPrivateKeySpec(modulus, secrets().getFirst());
    return CryptoFailure.attempt(() -> KeyFactory.getInstance(javaName()).generatePrivate(numbers));
  }

  @Override
  public String type() {
    return isPss ? "rsa-pss" : "rsa";
  }

  @Override
  public boolean isPrivate() {
    return fields != null;
  }

  @Override
  public Map<String, Object> details() {
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("modulusLength", modulus.bitLength());
    details.put("publicExponent", exponent);
    if (restriction != null) {
      details.put("hashAlgorithm", restriction.digest.names().getFirst());
      details.put("mgf1HashAlgorithm", restriction.maskDigest.names().getFirst());
      details.put("saltLength", restriction.saltLength);
    }
    return details;
  }

  @Override
  byte[] algorithm() {
    return isPss
        ? sequence(oid(PSS_OID), restriction == null ? new byte[0] : restriction.encoded())
        : plainAlgorithm(OID);
  }

  @Override
  public byte[] publicBytes() {
    return integers(modulus, exponent);
  }

  @Override
  byte[] privateBytes() {
    return secret(fields).encoded();
  }

  @Override
  String javaName() {
    return isPss ? "RSASSA-PSS" : "RSA";
  }
}
