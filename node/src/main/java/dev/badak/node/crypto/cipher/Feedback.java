package dev.badak.node.crypto.cipher;

/** OFB and the three widths of CFB (SP 800-38A). The JDK's would hold back a partial block. */
final class Feedback implements Transform {
  private final Mode mode;
  private final boolean encrypts;
  private final Transform block;
  private final byte[] register;
  private final byte[] stream;
  private int used;

  Feedback(Mode mode, boolean encrypts, Transform block, byte[] iv) {
    this.mode = mode;
    this.encrypts = encrypts;
    this.block = block;
    register = iv.clone();
    stream = new byte[iv.length];
  }

  @Override
  public void apply(byte[] input, int from, int count, byte[] output, int to) {
    for (int i = 0; i < count; i++) {
      int value = input[from + i] & 0xff;
      output[to + i] =
          (byte)
              switch (mode) {
                case CFB1 -> bitByBit(value);
                case CFB8 -> segment(value, Byte.SIZE);
                default -> withinBlock(value);
              };
    }
  }

  private int withinBlock(int value) {
    if (used == 0) {
      block.apply(register, 0, register.length, stream, 0);
    }
    int result = value ^ stream[used];
    register[used] = mode == Mode.OFB ? stream[used] : (byte) (encrypts ? result : value);
    used = (used + 1) % register.length;
    return result;
  }

  private int bitByBit(int value) {
    int result = 0;
    for (int bit = Byte.SIZE - 1; bit >= 0; bit--) {
      result |= segment(value >> bit & 1, 1) << bit;
    }
    return result;
  }

  /** Transforms a few bits, and shifts their ciphertext into the register. */
  private int segment(int value, int width) {
    block.apply(register, 0, register.length, stream, 0);
    int result = value ^ (stream[0] & 0xff) >> (Byte.SIZE - width);
    int carry = encrypts ? result : value;
    for (int i = register.length - 1; i >= 0; i--) {
      carry |= (register[i] & 0xff) << width;
      register[i] = (byte) carry;
      carry >>= Byte.SIZE;
    }
    return result;
  }
}
