package dev.badak.node.zlib;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;

/** A codec with state in C, which is freed even if a program drops the stream without ending it. */
abstract class NativeCodec implements Codec {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Cleaner.Cleanable cleanable;

  /** {@code destroy} must not refer to the codec. */
  NativeCodec(Runnable destroy) {
    cleanable = CLEANER.register(this, destroy);
  }

  /** One call to the library. Returns whether another could do more, if there were room. */
  abstract boolean advance(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure;

  @Override
  public final void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure {
    try {
      boolean hasMore = true;
      while (hasMore && output.hasRemaining()) {
        hasMore = advance(input, output, flush);
      }
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  @Override
  public final void close() {
    cleanable.clean();
  }

  static JsException notInitialized(String message) {
    return NodeErrors.error("ERR_ZLIB_INITIALIZATION_FAILED", message);
  }
}
