package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * An encryption or decryption in progress: the checks of its settings and of the order of calls.
 */
public final class SymmetricCipher {
  private static final int FULL_TAG = 16;

  /**
   * What only some modes need.
   *
   * @param tagLength negative for the usual one
   * @param stealing the variant of CBC-CTS, from 1 to 3
   * @param counterBits how much of CTR's block counts
   */
  public record Tuning(int tagLength, int stealing, int counterBits) {
    public static final Tuning USUAL = new Tuning(-1, 1, 128);
  }

  private final Mode mode;
  private final Engine engine;
  private final long longestMessage;
  private long declaredLength = -1;
  private boolean hasData;
  private boolean isFinished;

  public SymmetricCipher(CipherKind kind, boolean encrypts, byte[] key, byte[] iv, Tuning tuning) {
    mode = kind.mode();
    if (!kind.acceptsIv(iv.length)) {
      throw CryptoFailure.typeError("ERR_CRYPTO_INVALID_IV", "Invalid initialization vector");
    }
    int tagLength = tuning.tagLength < 0 ? FULL_TAG : tuning.tagLength;
    if (tuning.tagLength < 0 && (mode == Mode.CCM || mode == Mode.OCB)) {
      throw badTag("authTagLength required for " + kind.name().replace("id-aes", "aes-"));
    } else if (mode.authenticates() && !mode.acceptsTag(tagLength)) {
      throw badTagLength(tagLength);
    } else if (key.length != kind.keyLength()) {
      throw CryptoFailure.rangeError("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length");
    }
    // CCM writes the length in what the nonce leaves of a block.
    longestMessage =
        mode == Mode.CCM ? (1L << (8 * Math.min(4, 15 - iv.length))) - 1 : Long.MAX_VALUE;
    Primitive primitive = kind.primitive();
    engine =
        switch (mode) {
          case ECB, CBC ->
              new PaddedBlocks(encrypts, primitive.open(mode, encrypts, key, iv), kind.blockSize());
          case CTR ->
              Engine.of(
                  encrypts,
                  primitive == Primitive.AES
                      ? new Counter(key, iv, tuning.counterBits)
                      : primitive.open(mode, true, key, iv));
          case CFB, CFB1, CFB8, OFB ->
              Engine.of(encrypts, new Feedback(mode, encrypts, primitive.blocks(true, key), iv));
          case STREAM -> Engine.of(encrypts, chaCha(key, iv));
          case CBC_CTS -> Units.stealing(encrypts, tuning.stealing, key, iv);
          case XTS -> Units.xts(encrypts, key, iv);
          case WRAP, WRAP_PAD -> Units.wrapping(encrypts, kind, key, iv);
          case GCM -> StreamingAead.gcm(encrypts, key, iv);
          case POLY1305 -> StreamingAead.chaCha(encrypts, key, iv);
          case SIV -> new Siv(encrypts, key);
          case CCM, OCB, GCM_SIV ->
              LibraryCiphers.authenticated(kind, encrypts, key, iv, tagLength);
        };
    engine.tagLength = tagLength;
  }

  /** OpenSSL's IV is the block counter followed by the nonce. */
  private static Transform chaCha(byte[] key, byte[] iv) {
    int counter = ByteBuffer.wrap(iv).order(ByteOrder.LITTLE_ENDIAN).getInt();
    return StreamingAead.chaChaStream(key, Arrays.copyOfRange(iv, 4, iv.length), counter);
  }

  /** All of a message. In an authenticated mode, the tag is the end of the ciphertext. */
  public byte[] process(byte[] message) {
    boolean hasTag = mode.authenticates();
    int length = message.length - (hasTag && !engine.encrypts ? engine.tagLength : 0);
    if (length < 0) {
      throw Engine.notAuthentic();
    } else if (length < message.length) {
      setTag(Arrays.copyOfRange(message, length, message.length));
    }
    byte[] body = update(message, 0, length);
    byte[] end = finish();
    return Octets.join(body, end, hasTag && engine.encrypts ? tag() : new byte[0]);
  }

  public byte[] update(byte[] input, int from, int count) {
    if (isFinished || (declaredLength >= 0 && count != declaredLength)) {
      throw Engine.refusesData();
    }
    requireFit(count);
    hasData |= count > 0 || engine instanceof WholeMessage;
    return engine.update(input, from, count);
  }

  public byte[] finish() {
    if (isFinished) {
      throw CryptoFailure.error("ERR_CRYPTO_INVALID_STATE", "Invalid state");
    }
    isFinished = true;
    return engine.finish();
  }

  public void setPadding(boolean pads) {
    requireState(!isFinished, "setAutoPadding");
    engine.pads = pads;
  }

  /** CCM must be told the length of the message; a negative one is none. */
  public void associate(byte[] data, long messageLength) {
    requireState(mode.authenticates() && !isFinished && (!hasData || mode == Mode.OCB), "setAAD");
    if (mode == Mode.CCM) {
      if (messageLength < 0) {
        throw CryptoFailure.typeError(
            "ERR_MISSING_ARGS", "options.plaintextLength required for CCM mode with AAD");
      }
      requireFit(messageLength);
      declaredLength = messageLength;
    }
    if (data.length > 0 || mode == Mode.SIV) {
      engine.associate(data);
    }
  }

  public void setTag(byte[] tag) {
    requireState(
        mode.authenticates() && !engine.encrypts && !isFinished && engine.tag == null,
        "setAuthTag");
    if (tag.length != engine.tagLength) {
      throw badTagLength(tag.length);
    }
    engine.tag = tag;
  }

  public byte[] tag() {
    requireState(engine.encrypts && isFinished && engine.tag != null, "getAuthTag");
    return engine.requireTag().clone();
  }

  private void requireFit(long length) {
    if (length > longestMessage) {
      throw CryptoFailure.rangeError("ERR_CRYPTO_INVALID_MESSAGELEN", "Invalid message length");
    }
  }

  private static void requireState(boolean isRight, String operation) {
    if (!isRight) {
      throw CryptoFailure.error(
          "ERR_CRYPTO_INVALID_STATE", "Invalid state for operation " + operation);
    }
  }

  private static CryptoFailure badTagLength(int length) {
    return badTag("Invalid authentication tag length: " + length);
  }

  private static CryptoFailure badTag(String message) {
    return CryptoFailure.typeError("ERR_CRYPTO_INVALID_AUTH_TAG", message);
  }
}
