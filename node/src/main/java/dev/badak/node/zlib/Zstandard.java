package dev.badak.node.zlib;

import com.github.luben.zstd.EndDirective;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.zlib.Codec.Failure;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Supplier;

/** Zstandard (RFC 8878), by Meta's C library through zstd-jni, which loads at its first use. */
final class Zstandard {
  private static final int WINDOW_LIMIT = 100;

  private Zstandard() {}

  /** A negative size is not known. */
  static Codec compressor(Map<Integer, Integer> parameters, byte[] dictionary, long size) {
    ZstdCompressCtx context = load(ZstdCompressCtx::new);
    return configured(
        new Compressor(context, size),
        () -> {
          parameters.forEach((number, value) -> set(context, number, value));
          if (dictionary.length > 0) {
            context.loadDict(dictionary);
          }
          if (size >= 0) {
            context.setPledgedSrcSize(size);
          }
        });
  }

  static Codec decompressor(Map<Integer, Integer> parameters, byte[] dictionary) {
    ZstdDecompressCtx context = load(ZstdDecompressCtx::new);
    return configured(
        new Decompressor(context),
        () -> {
          parameters.forEach(
              (number, value) -> {
                if (number != WINDOW_LIMIT) {
                  throw new IllegalArgumentException();
                }
                context.setLongMax(value);
              });
          if (dictionary.length > 0) {
            context.loadDict(dictionary);
          }
        });
  }

  private static <T> T load(Supplier<T> constructor) {
    try {
      return constructor.get();
    } catch (LinkageError absent) {
      throw NodeErrors.unsupported("Zstandard on this system: " + absent.getMessage());
    }
  }

  private static Codec configured(Codec codec, Runnable configure) {
    try {
      configure.run();
      return codec;
    } catch (ZstdException | IllegalArgumentException refused) {
      codec.close();
      throw NativeCodec.notInitialized("Setting parameter failed");
    }
  }

  /** By the numbers of {@code ZSTD_c_…}. */
  private static void set(ZstdCompressCtx context, int number, int value) {
    switch (number) {
      case 100 -> context.setLevel(value);
      case 101 -> context.setWindowLog(value);
      case 102 -> context.setHashLog(value);
      case 103 -> context.setChainLog(value);
      case 104 -> context.setSearchLog(value);
      case 105 -> context.setMinMatch(value);
      case 106 -> context.setTargetLength(value);
      case 107 -> context.setStrategy(value);
      case 160 -> context.setEnableLongDistanceMatching(switchOf(value));
      case 161, 162, 163, 164 -> throw NodeErrors.unsupported("the parameters ZSTD_c_ldm…");
      case 200 -> context.setContentSize(value != 0);
      case 201 -> context.setChecksum(value != 0);
      case 202 -> context.setDictID(value != 0);
      case 400 -> context.setWorkers(value);
      case 401 -> context.setJobSize(value);
      case 402 -> context.setOverlapLog(value);
      default -> throw new IllegalArgumentException();
    }
  }

  private static Zstd.ParamSwitch switchOf(int value) {
    return switch (value) {
      case 0 -> Zstd.ParamSwitch.AUTO;
      case 1 -> Zstd.ParamSwitch.ENABLE;
      case 2 -> Zstd.ParamSwitch.DISABLE;
      default -> throw new IllegalArgumentException();
    };
  }

  /** The script finds the name of the code among the constants. */
  private static Failure failureOf(ZstdException thrown) {
    return new Failure(
        String.valueOf(thrown.getMessage()), "ZSTD_error", (int) Math.abs(thrown.getErrorCode()));
  }

  private static final class Compressor extends NativeCodec {
    private final ZstdCompressCtx context;
    private long pledged;
    private boolean hasEnded;

    Compressor(ZstdCompressCtx context, long pledged) {
      super(context::close);
      this.context = context;
      this.pledged = pledged;
    }

    @Override
    boolean advance(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
      if (hasEnded && !input.hasRemaining()) {
        return false; // The library would start an empty frame.
      }
      EndDirective directive =
          switch (flush) {
            case NONE -> EndDirective.CONTINUE;
            case SYNC, FULL -> EndDirective.FLUSH;
            case FINISH -> EndDirective.END;
          };
      try {
        // The library would forget a pledge if its first call were also its last.
        if (pledged >= 0 && flush == Flush.FINISH && pledged != input.remaining()) {
          throw new ZstdException(Zstd.errSrcSizeWrong(), "Src size is incorrect");
        }
        pledged = -1;
        boolean isDrained = context.compressByteBufferStream(output, input, directive);
        hasEnded = isDrained && flush == Flush.FINISH;
        return input.hasRemaining() || (!isDrained && flush != Flush.NONE);
      } catch (ZstdException thrown) {
        throw failureOf(thrown);
      }
    }
  }

  private static final class Decompressor extends NativeCodec {
    private final ZstdDecompressCtx context;
    private boolean isBetweenFrames;

    Decompressor(ZstdDecompressCtx context) {
      super(context::close);
      this.context = context;
    }

    @Override
    boolean advance(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
      if (isBetweenFrames && !startsFrame(input)) {
        return false;
      }
      try {
        isBetweenFrames = context.decompressByteBufferStream(output, input);
      } catch (ZstdException thrown) {
        throw failureOf(thrown);
      }
      boolean isStarved = !isBetweenFrames && !input.hasRemaining() && output.hasRemaining();
      if (isStarved && flush == Flush.FINISH) {
        throw Failure.truncated();
      }
      return !isStarved;
    }

    /** By as much as has come of the magic number of a frame, or of one that is to be skipped. */
    private static boolean startsFrame(ByteBuffer input) {
      int count = Math.min(input.remaining(), Integer.BYTES);
      int start = 0;
      for (int i = count - 1; i >= 0; i--) {
        start = start << 8 | (input.get(input.position() + i) & 0xff);
      }
      int seen = (int) ((1L << (8 * count)) - 1);
      return count > 0 && (start == (0xFD2FB528 & seen) || (start & ~0xf) == (0x184D2A50 & seen));
    }
  }
}
