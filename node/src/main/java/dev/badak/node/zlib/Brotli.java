package dev.badak.node.zlib;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.decoder.DecoderJNI;
import com.aayushatharva.brotli4j.encoder.Encoder;
import com.aayushatharva.brotli4j.encoder.EncoderJNI;
import com.aayushatharva.brotli4j.encoder.PreparedDictionary;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Brotli (RFC 7932), by Google's C library through Brotli4j, which loads at its first use. */
abstract class Brotli implements Codec {
  private static final int INPUT_SIZE = 64 * 1024;
  private static final int RAW_DICTIONARY = 0;

  /** Frees the C state of streams that a program drops without ending them. */
  private static final Cleaner CLEANER = Cleaner.create();

  private final Cleaner.Cleanable cleanable;

  /** Output that is still in the library's memory, and valid only until it is next called. */
  private ByteBuffer pending = ByteBuffer.allocate(0);

  private Brotli(Runnable destroy) {
    cleanable = CLEANER.register(this, destroy);
  }

  static Codec compressor(int mode, int quality, int windowBits, byte[] dictionary) {
    requireLibrary();
    try {
      return new Compressor(
          new EncoderJNI.Wrapper(INPUT_SIZE, quality, windowBits, Encoder.Mode.of(mode)),
          dictionary);
    } catch (IOException failure) {
      throw notInitialized();
    }
  }

  static Codec decompressor(byte[] dictionary) {
    requireLibrary();
    try {
      return new Decompressor(new DecoderJNI.Wrapper(INPUT_SIZE), dictionary);
    } catch (IOException failure) {
      throw notInitialized();
    }
  }

  private static void requireLibrary() {
    if (!Brotli4jLoader.isAvailable()) {
      throw NodeErrors.unsupported("Brotli here: " + Brotli4jLoader.getUnavailabilityCause());
    }
  }

  private static JsException notInitialized() {
    return NodeErrors.error("ERR_ZLIB_INITIALIZATION_FAILED", "Initialization failed");
  }

  private static ByteBuffer offHeap(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  /** Returns how many bytes it moved. */
  private static int refill(ByteBuffer libraryInput, ByteBuffer input) {
    Codec.transfer(input, libraryInput.clear());
    return libraryInput.position();
  }

  /** The next piece of output, or null if there is none without more input. */
  abstract @Nullable ByteBuffer next(ByteBuffer input, Flush flush) throws Failure;

  @Override
  public final void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
    try {
      Codec.transfer(pending, output);
      while (output.hasRemaining()) {
        ByteBuffer piece = next(input, flush);
        if (piece == null) {
          return;
        }
        pending = piece;
        Codec.transfer(pending, output);
      }
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  @Override
  public final void close() {
    cleanable.clean();
  }

  private static final class Compressor extends Brotli {
    private final EncoderJNI.Wrapper encoder;
    private EncoderJNI.Operation operation = EncoderJNI.Operation.PROCESS;

    /** The library reads its memory for as long as the encoder lives. */
    private final @Nullable PreparedDictionary dictionary;

    Compressor(EncoderJNI.Wrapper encoder, byte[] words) {
      super(encoder::destroy);
      this.encoder = encoder;
      dictionary =
          words.length == 0 ? null : Encoder.prepareDictionary(offHeap(words), RAW_DICTIONARY);
      if (dictionary != null && !encoder.attachDictionary(dictionary.getData())) {
        throw notInitialized();
      }
    }

    @Override
    @Nullable ByteBuffer next(ByteBuffer input, Flush flush) throws Failure {
      EncoderJNI.Operation wanted =
          switch (flush) {
            case NONE -> EncoderJNI.Operation.PROCESS;
            case SYNC, FULL -> EncoderJNI.Operation.FLUSH;
            case FINISH -> EncoderJNI.Operation.FINISH;
          };
      while (encoder.isSuccess()) {
        if (encoder.hasMoreOutput()) {
          return encoder.pull();
        } else if (encoder.isFinished()) {
          return null;
        } else if (encoder.hasRemainingInput() || operation == EncoderJNI.Operation.FINISH) {
          encoder.push(operation, 0);
        } else if (input.hasRemaining()) {
          int count = refill(encoder.getInputBuffer(), input);
          operation = input.hasRemaining() ? EncoderJNI.Operation.PROCESS : wanted;
          encoder.push(operation, count);
        } else {
          // An operation is complete when repeating it gives nothing.
          operation = wanted;
          encoder.push(operation, 0);
          if (encoder.isSuccess() && !encoder.hasMoreOutput()) {
            return null;
          }
        }
      }
      throw new Failure("Compression failed", "ERR_BROTLI_COMPRESSION_FAILED", -1);
    }
  }

  private static final class Decompressor extends Brotli {
    private final DecoderJNI.Wrapper decoder;

    Decompressor(DecoderJNI.Wrapper decoder, byte[] dictionary) {
      super(decoder::destroy);
      this.decoder = decoder;
      if (dictionary.length > 0 && !decoder.attachDictionary(offHeap(dictionary))) {
        throw notInitialized();
      }
    }

    @Override
    @Nullable ByteBuffer next(ByteBuffer input, Flush flush) throws Failure {
      while (true) {
        DecoderJNI.Status status = decoder.getStatus();
        if (status == DecoderJNI.Status.ERROR) {
          throw new Failure("Decompression failed", "ERR_BROTLI_DECOMPRESSION_FAILED", -1);
        } else if (status == DecoderJNI.Status.NEEDS_MORE_OUTPUT || decoder.hasOutput()) {
          return decoder.pull();
        } else if (status == DecoderJNI.Status.DONE) {
          return null;
        } else if (status == DecoderJNI.Status.OK) {
          decoder.push(0);
        } else if (input.hasRemaining()) {
          decoder.push(refill(decoder.getInputBuffer(), input));
        } else if (flush == Flush.FINISH) {
          throw Failure.truncated();
        } else {
          return null;
        }
      }
    }
  }
}
