package dev.badak.node.zlib;

import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** A compressor to bare deflate (RFC 1951), which {@link Deflating} wraps. */
interface RawDeflate extends Codec {
  int USUAL_MEMORY = 8;

  /** The JDK's if that has the settings, for it is always there. */
  static RawDeflate open(int level, int strategy, int memoryLevel, byte[] dictionary) {
    return memoryLevel == USUAL_MEMORY && strategy <= Deflater.HUFFMAN_ONLY
        ? new OfJdk(level, strategy, dictionary)
        : SystemDeflate.open(level, strategy, memoryLevel, dictionary);
  }

  boolean isFinished();

  /** The JDK's, which has no {@code memLevel}, {@code Z_RLE} or {@code Z_FIXED}. */
  final class OfJdk implements RawDeflate {
    private final Deflater deflater;

    private OfJdk(int level, int strategy, byte[] dictionary) {
      deflater = new Deflater(level, /* nowrap= */ true);
      if (strategy != Deflater.DEFAULT_STRATEGY) {
        // The call that applies a strategy does not flush or finish, so it gets a turn of its own.
        deflater.setStrategy(strategy);
        deflater.deflate(ByteBuffer.allocate(1));
      }
      if (dictionary.length > 0) {
        deflater.setDictionary(dictionary);
      }
    }

    @Override
    public void process(ByteBuffer input, ByteBuffer output, Flush flush) {
      deflater.setInput(input);
      switch (flush) {
        case NONE -> deflater.deflate(output, Deflater.NO_FLUSH);
        case SYNC -> deflater.deflate(output, Deflater.SYNC_FLUSH);
        case FULL -> deflater.deflate(output, Deflater.FULL_FLUSH);
        case FINISH -> {
          deflater.finish();
          deflater.deflate(output);
        }
      }
    }

    @Override
    public boolean isFinished() {
      return deflater.finished();
    }

    @Override
    public void close() {
      deflater.end();
    }
  }
}
