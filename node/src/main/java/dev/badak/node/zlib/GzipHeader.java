package dev.badak.node.zlib;

import dev.badak.node.zlib.Codec.Failure;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Reads past the header of a gzip member (RFC 1952, section 2.3), in pieces of any size. */
final class GzipHeader {
  static final int FIRST_BYTE = 0x1f;

  private static final int SECOND_BYTE = 0x8b;
  private static final int DEFLATE = 8;
  private static final int RESERVED_FLAGS = 0xe0;

  /** In order, each with the flag that says it is present. */
  private enum Field {
    MAGIC(0),
    METHOD_AND_FLAGS(0),
    TIME_AND_SYSTEM(0),
    EXTRA_LENGTH(4),
    EXTRA(4),
    NAME(8),
    COMMENT(16),
    CHECK(2),
    END(0);

    final int flag;

    Field(int flag) {
      this.flag = flag;
    }
  }

  private final CRC32 checksum = new CRC32();
  private Field field = Field.MAGIC;
  private int flags;

  /** How many bytes of the field have been read, and the last two as a little-endian number. */
  private int count;

  private int value;
  private int extraLength;

  /** Returns whether the header is complete. */
  boolean read(ByteBuffer input) throws Failure {
    while (field != Field.END && input.hasRemaining()) {
      int octet = input.get() & 0xff;
      if (field != Field.CHECK) {
        checksum.update(octet);
      }
      value = value >> 8 | octet << 8;
      count++;
      if (isFieldComplete(octet)) {
        accept();
        advance();
      }
    }
    return field == Field.END;
  }

  private boolean isFieldComplete(int octet) {
    return switch (field) {
      case NAME, COMMENT -> octet == 0;
      case TIME_AND_SYSTEM -> count == 6;
      case EXTRA -> count == extraLength;
      default -> count == 2;
    };
  }

  private void accept() throws Failure {
    switch (field) {
      case MAGIC -> require(value == (SECOND_BYTE << 8 | FIRST_BYTE), "incorrect header check");
      case METHOD_AND_FLAGS -> {
        flags = value >> 8;
        require((value & 0xff) == DEFLATE, "unknown compression method");
        require((flags & RESERVED_FLAGS) == 0, "unknown header flags set");
      }
      case EXTRA_LENGTH -> extraLength = value;
      case CHECK -> require(value == (checksum.getValue() & 0xffff), "header crc mismatch");
      default -> {}
    }
  }

  private void advance() {
    count = 0;
    for (Field next : Field.values()) {
      boolean isEmpty = next == Field.EXTRA && extraLength == 0;
      if (next.compareTo(field) > 0 && (flags & next.flag) == next.flag && !isEmpty) {
        field = next;
        return;
      }
    }
  }

  static void require(boolean holds, String problem) throws Failure {
    if (!holds) {
      throw Failure.corrupt(problem);
    }
  }
}
