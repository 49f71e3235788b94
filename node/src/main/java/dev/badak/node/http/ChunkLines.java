package dev.badak.node.http;

import dev.badak.node.http.Fault.Code;
import java.util.HexFormat;

/** The lines before and after the data of a chunk (RFC 9112, section 7.1). */
final class ChunkLines {
  /** The most bytes of extensions that one chunk may have. They are checked, and then ignored. */
  static final int LONGEST_EXTENSIONS = 16 * 1024;

  private static final String BAD_SIZE = "Invalid character in chunk size";
  private static final String BAD_EXTENSION = "Invalid character in chunk extensions";

  private ChunkLines() {}

  static Fault overflow(Cursor in) {
    return in.fault(Code.CHUNK_EXTENSIONS_OVERFLOW, "Chunk extensions overflow");
  }

  static long readSize(Cursor in, Validation validation) {
    if (!HexFormat.isHexDigit(in.peek())) {
      throw in.unexpected(Code.INVALID_CHUNK_SIZE, BAD_SIZE);
    }
    long size = 0;
    for (; HexFormat.isHexDigit(in.peek()); in.at++) {
      if (size > Long.MAX_VALUE >> 4) {
        throw in.fault(Code.INVALID_CHUNK_SIZE, "Chunk size overflow");
      }
      size = (size << 4) | HexFormat.fromHexDigit(in.peek());
    }
    if (validation == Validation.INSECURE) {
      in.skip(Alphabet.BLANK);
    }
    int start = in.at;
    while (in.take(';')) {
      skipExtension(in);
    }
    if (in.at - start > LONGEST_EXTENSIONS) {
      throw overflow(in);
    } else if (!validation.takeLineEnd(in, Code.STRICT, "after chunk size")) {
      throw in.at == start
          ? in.unexpected(Code.INVALID_CHUNK_SIZE, BAD_SIZE)
          : in.unexpected(Code.STRICT, BAD_EXTENSION);
    }
    return size;
  }

  static void readEnd(Cursor in, Validation validation) {
    if (!validation.takeLineEnd(in, Code.STRICT, "after chunk data")) {
      throw in.unexpected(Code.STRICT, "Expected LF after chunk data");
    }
  }

  private static void skipExtension(Cursor in) {
    if (in.skip(Alphabet.TOKEN) == 0) {
      throw in.unexpected(Code.STRICT, BAD_EXTENSION);
    } else if (in.take('=') && in.skip(Alphabet.TOKEN) == 0 && in.take('"')) {
      while (!in.take('"')) {
        in.take('\\');
        if (!Alphabet.VALUE.has(in.peek())) {
          throw in.unexpected(Code.STRICT, BAD_EXTENSION);
        }
        in.at++;
      }
    }
  }
}
