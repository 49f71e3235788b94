package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** AES in counter mode where only the low bits of the block count, and wrap without a carry. */
final class Counter implements Transform {
  private static final int BLOCK = 16;

  private final Function<byte[], Transform> start;
  private final BigInteger fixed;
  private final BigInteger first;
  private final BigInteger period;
  private long position;
  private long untilWrap;
  private @Nullable Transform stream;

  Counter(byte[] key, byte[] firstBlock, int bits) {
    start = block -> Primitive.AES.open(Mode.CTR, true, key, block);
    period = BigInteger.ONE.shiftLeft(bits);
    first = Octets.toNumber(firstBlock).mod(period);
    fixed = Octets.toNumber(firstBlock).subtract(first);
  }

  /** Passes over whole blocks, from the edge of one. */
  void skip(int count) {
    position += count;
    stream = null;
  }

  int untilNextBlock() {
    return (int) (-position & (BLOCK - 1));
  }

  @Override
  public void apply(byte[] input, int from, int count, byte[] output, int to) {
    for (int done = 0, size; done < count; done += size) {
      if (stream == null || untilWrap == 0) {
        BigInteger value = first.add(BigInteger.valueOf(position / BLOCK)).mod(period);
        BigInteger left = period.subtract(value).min(BigInteger.valueOf(Long.MAX_VALUE / BLOCK));
        untilWrap = left.longValue() * BLOCK;
        stream = start.apply(Octets.of(fixed.add(value), BLOCK));
      }
      size = (int) Math.min(count - done, untilWrap);
      stream.apply(input, from + done, size, output, to + done);
      position += size;
      untilWrap -= size;
    }
  }
}
