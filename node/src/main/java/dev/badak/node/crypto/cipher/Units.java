package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import javax.crypto.spec.IvParameterSpec;

/** The modes in which each update is a message of its own: key wrapping, XTS and CBC-CTS. */
final class Units extends Engine {
  private static final int BLOCK = 16;

  /** The only one that the JDK takes. */
  private static final byte[] USUAL_PAD_IV = Octets.ofInt(0xa65959a6);

  private final UnaryOperator<byte[]> function;
  private boolean isSpent;
  private final boolean takesMany;

  private Units(boolean encrypts, boolean takesMany, UnaryOperator<byte[]> function) {
    super(encrypts);
    this.takesMany = takesMany;
    this.function = function;
  }

  @Override
  byte[] update(byte[] input, int from, int count) {
    if (count == 0) {
      return new byte[0];
    } else if (isSpent) {
      throw refusesData();
    }
    isSpent = !takesMany;
    try {
      return function.apply(Arrays.copyOfRange(input, from, from + count));
    } catch (RuntimeException tooShortOrForged) {
      throw refusesData();
    }
  }

  /** RFC 3394 and RFC 5649 */
  static Engine wrapping(boolean encrypts, CipherKind kind, byte[] key, byte[] iv) {
    boolean isOddlyPadded = kind.mode() == Mode.WRAP_PAD && !Arrays.equals(iv, USUAL_PAD_IV);
    if (isOddlyPadded || kind.primitive() == Primitive.TRIPLE_DES) {
      return new Units(encrypts, true, data -> LibraryCiphers.wrap(kind, encrypts, key, iv, data));
    }
    String name = kind.mode() == Mode.WRAP ? "AES/KW/NoPadding" : "AES/KWP/NoPadding";
    return new Units(encrypts, true, data -> byJdk(name, encrypts, key, iv, data));
  }

  private static byte[] byJdk(String name, boolean encrypts, byte[] key, byte[] iv, byte[] data) {
    return CryptoFailure.attempt(
        () -> Primitive.AES.jdk(name, encrypts, key, new IvParameterSpec(iv)).doFinal(data));
  }

  /** The JDK has only the third variant. The others differ in the order of the last two blocks. */
  static Engine stealing(boolean encrypts, int variant, byte[] key, byte[] iv) {
    return new Units(
        encrypts,
        false,
        data -> {
          int last = (data.length - 1) % BLOCK + 1;
          boolean swaps = data.length > BLOCK && (variant == 1 || (variant == 2 && last == BLOCK));
          byte[] input = swaps && !encrypts ? swapEnd(data, last, BLOCK) : data;
          byte[] output = byJdk("AES/CTS/NoPadding", encrypts, key, iv, input);
          return swaps && encrypts ? swapEnd(output, BLOCK, last) : output;
        });
  }

  private static byte[] swapEnd(byte[] data, int first, int second) {
    int start = data.length - first - second;
    byte[] result = data.clone();
    System.arraycopy(data, start + first, result, start, second);
    System.arraycopy(data, start, result, start + second, first);
    return result;
  }

  /** IEEE 1619 */
  static Engine xts(boolean encrypts, byte[] keys, byte[] iv) {
    byte[] dataKey = Arrays.copyOf(keys, keys.length / 2);
    byte[] tweakKey = Arrays.copyOfRange(keys, keys.length / 2, keys.length);
    if (encrypts && MessageDigest.isEqual(dataKey, tweakKey)) {
      throw Reason.XTS_DUPLICATED_KEYS.failure();
    }
    Transform blocks = Primitive.AES.blocks(encrypts, dataKey);
    byte[] tweak = Primitive.AES.blocks(true, tweakKey).apply(iv);
    return new Units(encrypts, true, data -> xtsUnit(encrypts, blocks, tweak, data));
  }

  private static byte[] xtsUnit(boolean encrypts, Transform blocks, byte[] first, byte[] data) {
    int extra = data.length % BLOCK;
    int plain = data.length - (extra == 0 ? 0 : BLOCK + extra);
    if (plain < 0) {
      throw refusesData();
    }
    byte[] tweak = first;
    for (int at = 0; at < plain; at += BLOCK) {
      xtsBlock(blocks, tweak, data, at);
      tweak = nextTweak(tweak);
    }
    if (extra > 0) {
      // The partial block trades places with the front of the one before it.
      xtsBlock(blocks, encrypts ? tweak : nextTweak(tweak), data, plain);
      byte[] stolen = Arrays.copyOfRange(data, plain, plain + extra);
      System.arraycopy(data, plain + BLOCK, data, plain, extra);
      System.arraycopy(stolen, 0, data, plain + BLOCK, extra);
      xtsBlock(blocks, encrypts ? nextTweak(tweak) : tweak, data, plain);
    }
    return data;
  }

  private static void xtsBlock(Transform blocks, byte[] tweak, byte[] data, int at) {
    blocks.apply(
        Octets.xor(Arrays.copyOfRange(data, at, at + BLOCK), 0, tweak), 0, BLOCK, data, at);
    Octets.xor(data, at, tweak);
  }

  private static byte[] nextTweak(byte[] tweak) {
    byte[] next = new byte[BLOCK];
    next[0] = (byte) (tweak[0] << 1 ^ (tweak[BLOCK - 1] >> 7 & 0x87));
    for (int i = 1; i < BLOCK; i++) {
      next[i] = (byte) (tweak[i] << 1 | (tweak[i - 1] & 0xff) >> 7);
    }
    return next;
  }
}
