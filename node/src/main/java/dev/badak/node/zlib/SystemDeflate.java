package dev.badak.node.zlib;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.badak.node.error.NodeErrors;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Deflate by the system's zlib, for the settings that the JDK's copy of it does not offer. */
final class SystemDeflate extends NativeCodec implements RawDeflate {
  private static final @Nullable CLibrary LIBRARY = CLibrary.ofSystem("libz.so.1", "libz.1.dylib");

  // The layout of z_stream where a long has 64 bits. zlib refuses the size if that is not so.
  private static final int NEXT_IN = 0;
  private static final int AVAIL_IN = 8;
  private static final int NEXT_OUT = 24;
  private static final int AVAIL_OUT = 32;
  private static final int SIZE = 112;

  private static final int DEFLATED = 8;
  private static final int BARE_WITH_FULL_WINDOW = -15;
  private static final int STREAM_END = 1;

  private final CLibrary library;
  private final MemorySegment stream;
  private boolean isFinished;

  private SystemDeflate(CLibrary library, MemorySegment stream) {
    super(() -> library.call("deflateEnd", stream.address()));
    this.library = library;
    this.stream = stream;
  }

  static RawDeflate open(int level, int strategy, int memoryLevel, byte[] dictionary) {
    if (LIBRARY == null) {
      throw NodeErrors.unsupported("memLevel, Z_RLE or Z_FIXED on a system without libz");
    }
    MemorySegment stream = Arena.ofAuto().allocate(SIZE, Long.BYTES);
    RawDeflate codec = new SystemDeflate(LIBRARY, stream);
    long version = LIBRARY.callForPointer("zlibVersion");
    long at = stream.address();
    long[] settings = {
      at, level, DEFLATED, BARE_WITH_FULL_WINDOW, memoryLevel, strategy, version, SIZE
    };
    if (LIBRARY.call("deflateInit2_", settings) != 0) {
      throw notInitialized("Initialization failed");
    }
    if (dictionary.length > 0) {
      try (Arena arena = Arena.ofConfined()) {
        long words = arena.allocateFrom(JAVA_BYTE, dictionary).address();
        LIBRARY.call("deflateSetDictionary", at, words, dictionary.length);
      }
    }
    return codec;
  }

  @Override
  boolean advance(ByteBuffer input, ByteBuffer output, Flush flush) {
    int kind =
        switch (flush) {
          case NONE -> 0;
          case SYNC -> 2;
          case FULL -> 3;
          case FINISH -> 4;
        };
    try (Exchange exchange = new Exchange(input, output)) {
      stream.set(ADDRESS, NEXT_IN, exchange.source);
      stream.set(JAVA_INT, AVAIL_IN, (int) exchange.source.byteSize());
      stream.set(ADDRESS, NEXT_OUT, exchange.target);
      stream.set(JAVA_INT, AVAIL_OUT, (int) exchange.target.byteSize());
      int status = library.call("deflate", stream.address(), exchange.isLast ? kind : 0);
      isFinished |= status == STREAM_END;
      exchange.settle(stream.get(JAVA_INT, AVAIL_IN), stream.get(JAVA_INT, AVAIL_OUT));
      return status == 0 && input.hasRemaining();
    }
  }

  @Override
  public boolean isFinished() {
    return isFinished;
  }
}
