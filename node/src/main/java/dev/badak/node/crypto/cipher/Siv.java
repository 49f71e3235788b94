package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import java.util.Arrays;

/** AES-SIV (RFC 5297), which neither library has. */
final class Siv extends WholeMessage {
  private static final int BLOCK = 16;

  private final byte[] macKey;
  private final byte[] streamKey;

  Siv(boolean encrypts, byte[] key) {
    super(encrypts);
    macKey = Arrays.copyOf(key, key.length / 2);
    streamKey = Arrays.copyOfRange(key, key.length / 2, key.length);
  }

  @Override
  byte[] transform(byte[] message) {
    if (encrypts) {
      settle(vectorFor(message));
    }
    byte[] counter = requireTag().clone();
    counter[8] &= 0x7f;
    counter[12] &= 0x7f;
    byte[] result = Primitive.AES.open(Mode.CTR, true, streamKey, counter).apply(message);
    if (!encrypts) {
      settle(vectorFor(result));
    }
    return result;
  }

  private byte[] vectorFor(byte[] plaintext) {
    byte[] sum = cmac(new byte[BLOCK]);
    for (byte[] data : associated) {
      sum = Octets.xor(doubled(sum), 0, cmac(data));
    }
    return cmac(
        plaintext.length >= BLOCK
            ? Octets.xor(plaintext.clone(), plaintext.length - BLOCK, sum)
            : Octets.xor(padded(plaintext), 0, doubled(sum)));
  }

  /** RFC 4493 */
  private byte[] cmac(byte[] data) {
    byte[] subkey = doubled(Primitive.AES.blocks(true, macKey).apply(new byte[BLOCK]));
    boolean isWhole = data.length > 0 && data.length % BLOCK == 0;
    byte[] blocks = isWhole ? data.clone() : padded(data);
    Octets.xor(blocks, blocks.length - BLOCK, isWhole ? subkey : doubled(subkey));
    byte[] chain = Primitive.AES.open(Mode.CBC, true, macKey, new byte[BLOCK]).apply(blocks);
    return Arrays.copyOfRange(chain, chain.length - BLOCK, chain.length);
  }

  private static byte[] padded(byte[] data) {
    byte[] blocks = Arrays.copyOf(data, (data.length / BLOCK + 1) * BLOCK);
    blocks[data.length] = (byte) 0x80;
    return blocks;
  }

  private static byte[] doubled(byte[] block) {
    byte[] result = new byte[BLOCK];
    for (int i = 0; i < BLOCK - 1; i++) {
      result[i] = (byte) (block[i] << 1 | (block[i + 1] & 0xff) >> 7);
    }
    result[BLOCK - 1] = (byte) (block[BLOCK - 1] << 1 ^ (block[0] >> 7 & 0x87));
    return result;
  }
}
