package dev.badak.node.zlib;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import dev.badak.node.error.NodeErrors;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Brotli (RFC 7932), by Google's C library. Brotli4j supplies and loads that, but its classes take
 * only three of the parameters and hide the error codes, so the calls go to the library itself.
 */
final class Brotli extends NativeCodec {
  private static final @Nullable CLibrary LIBRARY =
      Brotli4jLoader.isAvailable() ? CLibrary.loadedWith("BrotliEncoderSetParameter") : null;

  private static final int RAW_DICTIONARY = 0;
  private static final int BEST_QUALITY = 11;
  private static final int FAILED = 0;
  private static final int DECODED = 1;
  private static final int NEEDS_INPUT = 2;

  /** All that there is to free. */
  private static final class State implements Runnable {
    final CLibrary library;
    final boolean compresses;
    final long instance;

    /** The library reads it for as long as the instance lives. */
    final MemorySegment dictionary;

    final long prepared;

    State(CLibrary library, boolean compresses, byte[] words) {
      this.library = library;
      this.compresses = compresses;
      instance = library.callForPointer(nameOf(compresses, "CreateInstance"));
      dictionary =
          words.length == 0 ? MemorySegment.NULL : Arena.ofAuto().allocateFrom(JAVA_BYTE, words);
      prepared =
          compresses && words.length > 0
              ? library.callForPointer(
                  "BrotliEncoderPrepareDictionary",
                  RAW_DICTIONARY,
                  words.length,
                  dictionary.address(),
                  BEST_QUALITY)
              : 0;
    }

    boolean attachDictionary() {
      long size = dictionary.byteSize();
      if (size == 0) {
        return true;
      } else if (compresses) {
        return prepared != 0
            && library.call("BrotliEncoderAttachPreparedDictionary", instance, prepared) != FAILED;
      }
      return library.call(
              "BrotliDecoderAttachDictionary", instance, RAW_DICTIONARY, size, dictionary.address())
          != FAILED;
    }

    @Override
    public void run() {
      library.call(nameOf(compresses, "DestroyInstance"), instance);
      if (prepared != 0) {
        library.call("BrotliEncoderDestroyPreparedDictionary", prepared);
      }
    }
  }

  private final CLibrary library;
  private final long instance;
  private final boolean compresses;

  private Brotli(State state) {
    super(state);
    library = state.library;
    instance = state.instance;
    compresses = state.compresses;
  }

  static Codec open(boolean compresses, Map<Integer, Integer> parameters, byte[] dictionary) {
    if (LIBRARY == null) {
      throw NodeErrors.unsupported("Brotli on this system");
    }
    State state = new State(LIBRARY, compresses, dictionary);
    Codec codec = new Brotli(state);
    boolean isReady = state.instance != 0;
    for (Map.Entry<Integer, Integer> parameter : parameters.entrySet()) {
      String setter = nameOf(compresses, "SetParameter");
      isReady =
          isReady
              && LIBRARY.call(setter, state.instance, parameter.getKey(), parameter.getValue())
                  != FAILED;
    }
    if (!isReady || !state.attachDictionary()) {
      codec.close();
      throw notInitialized("Initialization failed");
    }
    return codec;
  }

  private static String nameOf(boolean compresses, String function) {
    return (compresses ? "BrotliEncoder" : "BrotliDecoder") + function;
  }

  @Override
  boolean advance(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
    if (library.call(nameOf(compresses, "IsFinished"), instance) != 0) {
      return false;
    }
    int result;
    try (Exchange exchange = new Exchange(input, output)) {
      // The library takes the address of each count and pointer, and moves them on.
      MemorySegment cursors =
          exchange.arena.allocateFrom(
              JAVA_LONG,
              exchange.source.byteSize(),
              exchange.source.address(),
              exchange.target.byteSize(),
              exchange.target.address());
      result = run(cursors.address(), exchange.isLast ? flush : Flush.NONE);
      exchange.settle(cursors.getAtIndex(JAVA_LONG, 0), cursors.getAtIndex(JAVA_LONG, 2));
    }
    if (result == FAILED) {
      throw failure();
    } else if (compresses) {
      return input.hasRemaining() || library.call("BrotliEncoderHasMoreOutput", instance) != 0;
    }
    boolean isStarved = result == NEEDS_INPUT && !input.hasRemaining();
    if (isStarved && flush == Flush.FINISH && output.hasRemaining()) {
      throw Failure.truncated();
    }
    return result != DECODED && !isStarved;
  }

  private int run(long at, Flush flush) {
    if (!compresses) {
      return library.call("BrotliDecoderDecompressStream", instance, at, at + 8, at + 16, at + 24);
    }
    int operation = flush == Flush.NONE ? 0 : flush == Flush.FINISH ? 2 : 1;
    return library.call(
        "BrotliEncoderCompressStream", instance, operation, at, at + 8, at + 16, at + 24);
  }

  private Failure failure() {
    if (compresses) {
      return new Failure("Compression failed", "ERR_BROTLI_COMPRESSION_FAILED", -1);
    }
    int number = library.call("BrotliDecoderGetErrorCode", instance);
    String name = library.callForText("BrotliDecoderErrorString", number);
    return new Failure("Decompression failed", "ERR_" + name, number);
  }
}
