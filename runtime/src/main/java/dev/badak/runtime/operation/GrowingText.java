package dev.badak.runtime.operation;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.Strings;

/**
 * Adds to a string whose length a script decides. One that outgrows the longest string is a
 * RangeError. So is one that outgrows the heap first, which a small heap makes the usual case.
 */
public final class GrowingText {
  /** If less than this cannot be had, the heap is full of other things, and that is fatal. */
  private static final int VAST = 1 << 24;

  /**
   * The JDK appends part of a string character by character, which from here is slower than a copy.
   */
  private static final int BULK = 32;

  private GrowingText() {}

  /** The length that the text will have with so much more, unless that is too long. */
  public static long expect(StringBuilder text, long more) {
    long length = text.length() + more;
    if (length > Math.min(text.capacity(), Strings.MAX_LENGTH)) {
      Errors.checkStringLength(length);
    }
    return length;
  }

  /** The part is any string value. */
  public static StringBuilder append(StringBuilder text, Object part) {
    long length = expect(text, Strings.length(part));
    try {
      return text.append(Strings.flat(part));
    } catch (OutOfMemoryError full) {
      throw outgrown(length, full);
    }
  }

  public static StringBuilder append(StringBuilder text, String source, int start, int end) {
    long length = expect(text, end - start);
    try {
      return end - start < BULK
          ? text.append(source, start, end)
          : text.append(source.substring(start, end));
    } catch (OutOfMemoryError full) {
      throw outgrown(length, full);
    }
  }

  /** What to throw if there was no memory for a text of this length to grow. */
  public static RuntimeException outgrown(long length, OutOfMemoryError full) {
    if (length < VAST) {
      throw full;
    }
    return Errors.rangeError("Invalid string length");
  }
}
