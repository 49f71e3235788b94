package dev.badak.node.zlib;

import java.nio.ByteBuffer;

/** A compressor or decompressor in progress. It touches no JavaScript object. */
interface Codec extends AutoCloseable {
  /** How much of what has been consumed must come out. */
  enum Flush {
    NONE,
    /** All of it. */
    SYNC,
    /** All of it, and what follows must not refer back to it. */
    FULL,
    /** All of it, for there is no more input. */
    FINISH
  }

  /**
   * Moves data from the input to the output, until the output is full or nothing more can be done
   * with this input. After a full output, call it again with the same input.
   */
  void process(ByteBuffer input, ByteBuffer output, Flush flush) throws Failure;

  @Override
  void close();

  /** Moves as many bytes as there are, and there is room for. */
  static void transfer(ByteBuffer from, ByteBuffer to) {
    int count = Math.min(from.remaining(), to.remaining());
    to.put(from.slice(from.position(), count));
    from.position(from.position() + count);
  }

  /** Bad input, with the code and number that Node gives it. */
  final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    final String code;
    final int errno;

    Failure(String message, String code, int errno) {
      super(message);
      this.code = code;
      this.errno = errno;
    }

    static Failure corrupt(String message) {
      return new Failure(message, "Z_DATA_ERROR", -3);
    }

    static Failure truncated() {
      return new Failure("unexpected end of file", "Z_BUF_ERROR", -5);
    }
  }
}
