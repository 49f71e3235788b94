package dev.badak.node.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.Deflater;

/**
 * Puts a header and a trailer around a {@link RawDeflate}, whose window is always 32 KB. For a
 * reader with a smaller one, it starts afresh each time that much has gone in, so no match reaches
 * further back.
 */
final class Deflating implements Codec {
  private static final int MAX_WINDOW_BITS = 15;
  private static final int GZIP_MAGIC_AND_METHOD = 0x1f8b0800;
  private static final byte UNIX = 3;

  private final Wrapper wrapper;
  private final Checksum checksum;
  private final long window;
  private final int memoryLevel;
  private RawDeflate deflater;

  /** The part of the header or trailer that is still to go out. */
  private ByteBuffer framing;

  private long sinceRestart;
  private int length;
  private boolean hasTrailer;

  Deflating(
      Wrapper wrapper,
      int windowBits,
      int level,
      int strategy,
      int memoryLevel,
      byte[] dictionary) {
    this.wrapper = wrapper;
    this.memoryLevel = memoryLevel;
    this.checksum = wrapper == Wrapper.GZIP ? new CRC32() : new Adler32();
    this.window = windowBits < MAX_WINDOW_BITS ? 1 << windowBits : Long.MAX_VALUE;
    // A small window must hold the end of the dictionary, and leave room for some data.
    int usable = wrapper == Wrapper.GZIP ? 0 : (int) Math.min(dictionary.length, window / 2);
    byte[] words = Arrays.copyOfRange(dictionary, dictionary.length - usable, dictionary.length);
    this.deflater = RawDeflate.open(level, strategy, memoryLevel, words);
    this.sinceRestart = usable;
    // The headers report the simpler strategies as the fastest level.
    int effort = strategy >= Deflater.HUFFMAN_ONLY ? 1 : level;
    this.framing =
        switch (wrapper) {
          case GZIP -> gzipHeader(level == 9 ? level : effort);
          case ZLIB -> zlibHeader(windowBits, effort, dictionary);
          case RAW, EITHER -> ByteBuffer.allocate(0);
        };
  }

  /** Only straight after a flush, where a new compressor can carry on from the old one. */
  void setParameters(int level, int strategy) {
    if (!deflater.isFinished()) {
      RawDeflate next = RawDeflate.open(level, strategy, memoryLevel, new byte[0]);
      deflater.close();
      deflater = next;
    }
  }

  private static ByteBuffer gzipHeader(int level) {
    byte effort = (byte) (level == 9 ? 2 : level == 0 || level == 1 ? 4 : 0);
    return ByteBuffer.allocate(10)
        .putInt(GZIP_MAGIC_AND_METHOD)
        .putInt(0)
        .put(effort)
        .put(UNIX)
        .flip();
  }

  private static ByteBuffer zlibHeader(int windowBits, int level, byte[] dictionary) {
    int effort = level < 0 || level == 6 ? 2 : level < 2 ? 0 : level < 6 ? 1 : 3;
    int bits = (windowBits - 8) << 12 | 8 << 8 | effort << 6 | (dictionary.length > 0 ? 0x20 : 0);
    ByteBuffer header = ByteBuffer.allocate(6).putShort((short) (bits + 31 - bits % 31));
    if (dictionary.length > 0) {
      Adler32 identity = new Adler32();
      identity.update(dictionary);
      header.putInt((int) identity.getValue());
    }
    return header.flip();
  }

  @Override
  public void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
    Codec.transfer(framing, output);
    while (output.hasRemaining() && !deflater.isFinished()) {
      long room = window - sinceRestart;
      boolean overflows = input.remaining() > room;
      ByteBuffer piece = input.slice(input.position(), (int) Math.min(input.remaining(), room));
      deflater.process(piece, output, overflows ? Flush.FULL : flush);
      input.position(input.position() + piece.position());
      sinceRestart += piece.position();
      length += piece.position();
      checksum.update(piece.flip());
      if (!overflows) {
        break;
      } else if (output.hasRemaining()) {
        sinceRestart = 0;
      }
    }
    if (deflater.isFinished() && !hasTrailer) {
      hasTrailer = true;
      framing = trailer();
      Codec.transfer(framing, output);
    }
  }

  private ByteBuffer trailer() {
    ByteBuffer trailer = ByteBuffer.allocate(8);
    if (wrapper == Wrapper.GZIP) {
      trailer.order(ByteOrder.LITTLE_ENDIAN);
      trailer.putInt((int) checksum.getValue()).putInt(length);
    } else if (wrapper == Wrapper.ZLIB) {
      trailer.putInt((int) checksum.getValue());
    }
    return trailer.flip();
  }

  @Override
  public void close() {
    deflater.close();
  }
}
