package dev.badak.node.crypto.operation;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.hash.Hmac;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.RsaKey;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.spec.MGF1ParameterSpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** Encryption with either half of an RSA key, and decryption with the other. */
public final class RsaEncryption {
  private static final int LENGTH_CANDIDATES = 128;

  private final RsaKey key;
  private final int padding;
  private final Digest digest;
  private final Digest maskDigest;
  private final byte[] label;

  /** The digests and the label are OAEP's. */
  public RsaEncryption(
      AsymmetricKey key, int padding, Digest digest, Digest maskDigest, byte[] label) {
    if (!(key instanceof RsaKey rsa) || rsa.isPss) {
      throw Reason.OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE.failure();
    }
    this.key = rsa;
    this.padding = padding;
    this.digest = digest;
    this.maskDigest = maskDigest;
    this.label = label;
  }

  public byte[] publicEncrypt(byte[] data) {
    if (padding == RsaPadding.NONE) {
      return key.applyPublic(wholeBlock(data));
    }
    boolean isOaep = padding == RsaPadding.OAEP;
    if (!isOaep && padding != RsaPadding.PKCS1) {
      throw badPadding();
    } else if (data.length > key.size() - (isOaep ? 2 * digest.size + 2 : RsaPadding.OVERHEAD)) {
      throw Reason.DATA_TOO_LARGE_FOR_KEY_SIZE.failure();
    }
    return CryptoFailure.attempt(
        () -> {
          Cipher cipher = Cipher.getInstance("RSA/ECB/" + (isOaep ? "OAEP" : "PKCS1") + "Padding");
          cipher.init(Cipher.ENCRYPT_MODE, key.toPublicKey(), isOaep ? oaep() : null);
          return cipher.doFinal(data);
        });
  }

  public byte[] privateDecrypt(byte[] data) {
    return switch (padding) {
      case RsaPadding.NONE -> key.applyPrivate(data);
      case RsaPadding.PKCS1 -> unpadOrInvent(key.applyPrivate(data), data);
      case RsaPadding.OAEP -> decryptOaep(data);
      default -> throw badPadding();
    };
  }

  public byte[] privateEncrypt(byte[] data) {
    return key.applyPrivate(
        switch (padding) {
          case RsaPadding.NONE -> wholeBlock(data);
          case RsaPadding.PKCS1 -> withOnes(data);
          default -> throw badPadding();
        });
  }

  public byte[] publicDecrypt(byte[] data) {
    byte[] block = key.applyPublic(data);
    if (padding == RsaPadding.NONE) {
      return block;
    } else if (padding != RsaPadding.PKCS1) {
      throw badPadding();
    }
    for (int start = RsaPadding.OVERHEAD; start <= block.length; start++) {
      if (block[start - 1] == 0) {
        byte[] message = Arrays.copyOfRange(block, start, block.length);
        if (MessageDigest.isEqual(block, withOnes(message))) {
          return message;
        }
      }
    }
    throw Reason.INVALID_PADDING.failure();
  }

  private byte[] withOnes(byte[] data) {
    return RsaPadding.withOnes(data, key.size(), Reason.DATA_TOO_LARGE_FOR_KEY_SIZE);
  }

  private byte[] wholeBlock(byte[] data) {
    if (data.length < key.size()) {
      throw Reason.DATA_TOO_SMALL_FOR_KEY_SIZE.failure();
    } else if (data.length > key.size()) {
      throw Reason.DATA_TOO_LARGE_FOR_KEY_SIZE.failure();
    }
    return data;
  }

  private OAEPParameterSpec oaep() {
    return new OAEPParameterSpec(
        digest.newHash().getAlgorithm(),
        "MGF1",
        new MGF1ParameterSpec(maskDigest.newHash().getAlgorithm()),
        new PSource.PSpecified(label));
  }

  private byte[] decryptOaep(byte[] data) {
    if (data.length > key.size()) {
      throw Reason.DATA_GREATER_THAN_MOD_LEN.failure();
    }
    try {
      Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding");
      cipher.init(Cipher.DECRYPT_MODE, key.toPrivateKey(), oaep());
      return cipher.doFinal(data);
    } catch (GeneralSecurityException wrong) {
      throw Reason.OAEP_DECODING_ERROR.failure();
    }
  }

  /**
   * Telling bad PKCS #1 v1.5 padding from good lets an attacker decrypt anything (Bleichenbacher).
   * So bad padding gives a message that depends only on the key and the ciphertext, chosen without
   * a branch: the implicit rejection of draft-irtf-cfrg-rsa-guidance.
   */
  private byte[] unpadOrInvent(byte[] block, byte[] ciphertext) {
    int size = block.length;
    byte[] keyHash = Digest.SHA256.of(Octets.of(key.secrets().getFirst(), size));
    byte[] seed =
        new Hmac(Digest.SHA256, keyHash).of(new byte[size - ciphertext.length], ciphertext);
    byte[] invented = expand(seed, "message", size);
    ByteBuffer candidates = ByteBuffer.wrap(expand(seed, "length", 2 * LENGTH_CANDIDATES));
    int limit = size - RsaPadding.OVERHEAD + 1;
    int inventedLength = 0;
    while (candidates.hasRemaining()) {
      int candidate = candidates.getShort() & (-1 >>> Integer.numberOfLeadingZeros(limit));
      inventedLength = select((candidate - limit) >> 31, candidate, inventedLength);
    }
    int start = 0;
    for (int i = size - 1; i >= 2; i--) {
      start = select(((block[i] & 0xff) - 1) >> 31, i + 1, start);
    }
    int header = (block[0] & 0xff) | ((block[1] & 0xff) ^ 2);
    int isBad = (-header | (start - RsaPadding.OVERHEAD)) >> 31;
    for (int i = 0; i < size; i++) {
      block[i] = (byte) select(isBad, invented[i], block[i]);
    }
    return Arrays.copyOfRange(block, select(isBad, size - inventedLength, start), size);
  }

  private static int select(int mask, int ifOnes, int ifZeros) {
    return (mask & ifOnes) | (~mask & ifZeros);
  }

  private static byte[] expand(byte[] seed, String purpose, int length) {
    Hmac hmac = new Hmac(Digest.SHA256, seed);
    byte[] output = new byte[length];
    for (int block = 0; block * Digest.SHA256.size < length; block++) {
      byte[] piece =
          hmac.of(
              Octets.ofShort(block),
              purpose.getBytes(US_ASCII),
              Octets.ofShort(length * Byte.SIZE));
      Octets.xor(output, block * Digest.SHA256.size, piece);
    }
    return output;
  }

  private static CryptoFailure badPadding() {
    return Reason.ILLEGAL_OR_UNSUPPORTED_PADDING_MODE.failure();
  }
}
