package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.failure.Reason;
import java.util.Arrays;

/** ECB and CBC, with PKCS #7 padding that may be turned off at any time before the end. */
final class PaddedBlocks extends Engine {
  private final Transform blocks;
  private final byte[] pending;
  private int held;

  PaddedBlocks(boolean encrypts, Transform blocks, int blockSize) {
    super(encrypts);
    this.blocks = blocks;
    pending = new byte[blockSize];
  }

  @Override
  byte[] update(byte[] input, int from, int count) {
    int size = pending.length;
    // A whole block may prove to be the last, whose padding must not come out.
    int ready = Math.max(0, held + count - (pads && !encrypts ? 1 : 0)) / size * size;
    byte[] output = new byte[ready];
    int taken = 0;
    if (ready > 0) {
      taken = size - held;
      System.arraycopy(input, from, pending, held, taken);
      blocks.apply(pending, 0, size, output, 0);
      blocks.apply(input, from + taken, ready - size, output, size);
      taken += ready - size;
      held = 0;
    }
    System.arraycopy(input, from + taken, pending, held, count - taken);
    held += count - taken;
    return output;
  }

  @Override
  byte[] finish() {
    int size = pending.length;
    if (pads && encrypts) {
      Arrays.fill(pending, held, size, (byte) (size - held));
    } else if (held == 0 && !pads) {
      return new byte[0];
    } else if (held != size) {
      throw Reason.WRONG_FINAL_BLOCK_LENGTH.failure();
    }
    byte[] last = blocks.apply(pending);
    return pads && !encrypts ? unpadded(last) : last;
  }

  /** Takes the same time wherever the padding is wrong. */
  private static byte[] unpadded(byte[] block) {
    int count = block[block.length - 1] & 0xff;
    int wrong = ((count - 1) | (block.length - count)) >> 31;
    for (int i = 0; i < block.length; i++) {
      wrong |= ((block[block.length - 1 - i] & 0xff) ^ count) & ((i - count) >> 31);
    }
    if (wrong != 0) {
      throw Reason.BAD_DECRYPT.failure();
    }
    return Arrays.copyOf(block, block.length - count);
  }
}
