package dev.badak.runtime.buffer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Work on bytes that the JDK does one at a time, done here on eight at once in a long. */
public final class ByteScan {
  private static final long ONES = 0x0101_0101_0101_0101L;
  private static final long HIGH_BITS = ONES << 7;

  /** See {@link #lengthWithout}. */
  public static final int BLOCK = 1024;

  private ByteScan() {}

  /**
   * The length of the leading blocks that have none of three bytes, nor any below a fourth. The
   * inner loop has no exit, so that HotSpot can run it on vectors.
   */
  public static int lengthWithout(byte[] bytes, char a, char b, char c, char least) {
    int at = 0;
    for (; at <= bytes.length - BLOCK; at += BLOCK) {
      long borrows = 0;
      for (int i = 0; i < BLOCK / Long.BYTES; i++) {
        long word = Bytes.getInt64(bytes, at + i * Long.BYTES);
        borrows |=
            (((word ^ (a * ONES)) - ONES)
                    | ((word ^ (b * ONES)) - ONES)
                    | ((word ^ (c * ONES)) - ONES)
                    | (word - least * ONES))
                & ~word;
      }
      if ((borrows & HIGH_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /** The first place before {@code end} with the byte, or -1. */
  public static int indexOf(byte[] bytes, int from, int end, byte wanted) {
    return indexOfPair(bytes, from, end, wanted, wanted, 0);
  }

  /** The first place before {@code end} with one byte, and another so much further on; or -1. */
  public static int indexOfPair(byte[] bytes, int from, int end, byte first, byte last, int gap) {
    long firsts = (first & 0xFF) * ONES;
    long lasts = (last & 0xFF) * ONES;
    int at = from;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      long differences =
          (Bytes.getInt64(bytes, at) ^ firsts) | (Bytes.getInt64(bytes, at + gap) ^ lasts);
      // Only a zero byte borrows without having had its high bit.
      if (((differences - ONES) & ~differences & HIGH_BITS) != 0) {
        break;
      }
    }
    for (; at < end; at++) {
      if (bytes[at] == first && bytes[at + gap] == last) {
        return at;
      }
    }
    return -1;
  }

  /** Whether a text is ASCII, given its UTF-8 from the JDK, where a lone surrogate is a '?'. */
  public static boolean isAscii(String text, byte[] utf8) {
    if (utf8.length != text.length()) {
      return false;
    }
    int at = lengthWithout(utf8, '?', '?', '?', '\0') - 1;
    do {
      at = indexOf(utf8, at + 1, utf8.length, (byte) '?');
    } while (at >= 0 && text.charAt(at) == '?');
    return at < 0;
  }

  /** The text in upper or lower case; null unless it is ASCII. */
  public static @Nullable String changeCase(String text, boolean upper) {
    byte[] bytes = text.getBytes(UTF_8);
    if (!isAscii(text, bytes)) {
      return null;
    }
    int first = upper ? 'a' : 'A';
    int last = upper ? 'z' : 'Z';
    int at = 0;
    for (; at <= bytes.length - Long.BYTES; at += Long.BYTES) {
      long word = Bytes.getInt64(bytes, at);
      long letters = (word + (0x80 - first) * ONES) & ~(word + (0x7F - last) * ONES) & HIGH_BITS;
      Bytes.setInt64(bytes, at, word ^ (letters >>> 2));
    }
    for (; at < bytes.length; at++) {
      bytes[at] = (byte) (bytes[at] >= first && bytes[at] <= last ? bytes[at] ^ 0x20 : bytes[at]);
    }
    return new String(bytes, ISO_8859_1);
  }
}
