package dev.badak.node.zlib;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.Deflater;

/**
 * Compresses with the JDK's {@link Deflater}, whose window is always 32 KB. For a reader with a
 * smaller one, it starts afresh each time that much has gone in, so no match reaches further back.
 */
final class Deflating implements Codec {
  private static final int MAX_WINDOW_BITS = 15;
  private static final int GZIP_MAGIC_AND_METHOD = 0x1f8b0800;
  private static final byte UNIX = 3;

  private final Deflater deflater;
  private final Wrapper wrapper;
  private final Checksum checksum;
  private final long window;

  /** The part of the header or trailer that is still to go out. */
  private ByteBuffer framing;

  private long sinceRestart;
  private boolean hasTrailer;
  private boolean hasNewParameters;

  Deflating(Wrapper wrapper, int windowBits, int level, int strategy, byte[] dictionary) {
    this.wrapper = wrapper;
    this.deflater = new Deflater(level, /* nowrap= */ true);
    this.checksum = wrapper == Wrapper.GZIP ? new CRC32() : new Adler32();
    this.window = windowBits < MAX_WINDOW_BITS ? 1 << windowBits : Long.MAX_VALUE;
    setParameters(level, strategy);
    // A small window could not reach all of a dictionary, and leaving it unused is always valid.
    if (dictionary.length > 0 && wrapper != Wrapper.GZIP && windowBits == MAX_WINDOW_BITS) {
      deflater.setDictionary(dictionary);
    }
    this.framing =
        switch (wrapper) {
          case GZIP -> gzipHeader(level);
          case ZLIB -> zlibHeader(windowBits, level, dictionary);
          case RAW, EITHER -> ByteBuffer.allocate(0);
        };
  }

  /** The JDK lacks the strategies Z_RLE and Z_FIXED, which change only the size of the result. */
  void setParameters(int level, int strategy) {
    deflater.setLevel(level);
    deflater.setStrategy(strategy <= Deflater.HUFFMAN_ONLY ? strategy : Deflater.DEFAULT_STRATEGY);
    hasNewParameters = true;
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
  public void process(ByteBuffer input, ByteBuffer output, Flush flush) {
    Codec.transfer(framing, output);
    if (hasNewParameters && output.hasRemaining()) {
      // The call that applies them does not flush or finish, so it gets a turn of its own.
      hasNewParameters = false;
      deflate(input.slice(input.position(), 0), output, Flush.NONE);
    }
    while (output.hasRemaining() && !deflater.finished()) {
      long room = window - sinceRestart;
      boolean overflows = input.remaining() > room;
      ByteBuffer piece = input.slice(input.position(), (int) Math.min(input.remaining(), room));
      deflate(piece, output, overflows ? Flush.FULL : flush);
      input.position(input.position() + piece.position());
      sinceRestart += piece.position();
      checksum.update(piece.flip());
      if (!overflows) {
        break;
      } else if (output.hasRemaining()) {
        sinceRestart = 0;
      }
    }
    if (deflater.finished() && !hasTrailer) {
      hasTrailer = true;
      framing = trailer();
      Codec.transfer(framing, output);
    }
  }

  private void deflate(ByteBuffer piece, ByteBuffer output, Flush flush) {
    deflater.setInput(piece);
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

  private ByteBuffer trailer() {
    ByteBuffer trailer = ByteBuffer.allocate(8);
    if (wrapper == Wrapper.GZIP) {
      trailer.order(ByteOrder.LITTLE_ENDIAN);
      trailer.putInt((int) checksum.getValue()).putInt((int) deflater.getBytesRead());
    } else if (wrapper == Wrapper.ZLIB) {
      trailer.putInt((int) checksum.getValue());
    }
    return trailer.flip();
  }

  @Override
  public void close() {
    deflater.end();
  }
}
