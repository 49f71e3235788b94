package dev.badak.runtime.value;

import dev.badak.runtime.interrupt.Allowance;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * A string whose characters have not been copied yet: a rope of two strings, or a slice of one.
 * Without these, building or consuming a string piece by piece would take quadratic time.
 *
 * <p>So would reading a string while it grows, if each read flattened it. Such a string moves to a
 * buffer with room to spare. A buffer is only ever added to, so every older string that is a slice
 * of it stays as it was.
 */
public final class LazyString {
  private static final int LONG_ROPE = 1 << 16;
  private static final int TINY_PIECE = 2;
  private static final int SHORT_PIECE = 64;

  /** A shorter rope is flattened by any read. */
  private static final int WORTH_SPARING = 1024;

  /** A part of at most this fraction is too little to repay copying the whole. */
  private static final int SMALL_SHARE = 8;

  /** A read that spares a flattening costs as much as copying at least so many characters. */
  private static final int COST_OF_A_READ = 16;

  /** A rope's first half; otherwise the String or the buffer that this is a slice of. */
  private Object left;

  /** A rope's second half; null in a slice. */
  private @Nullable Object right;

  private int offset;
  private final int length;

  /** What reads have cost so far without a base. */
  private int spent;

  LazyString(Object left, @Nullable Object right, int offset, int length) {
    this.left = left;
    this.right = right;
    this.offset = offset;
    this.length = length;
  }

  static LazyString rope(Object left, Object right, int length) {
    return length >= LONG_ROPE
            && Math.min(Strings.length(left), Strings.length(right)) <= TINY_PIECE
        ? longRope(left, right, length)
        : new LazyString(left, right, 0, length);
  }

  /**
   * A tiny piece joins a short neighbour, or a node for each would outweigh the text many times.
   */
  private static LazyString longRope(Object left, Object right, int length) {
    if (left instanceof LazyString rope
        && rope.right instanceof String end
        && right instanceof String piece
        && end.length() + piece.length() <= SHORT_PIECE) {
      return new LazyString(rope.left, end.concat(piece), 0, length);
    } else if (right instanceof LazyString rope
        && rope.right != null
        && rope.left instanceof String start
        && left instanceof String piece
        && piece.length() + start.length() <= SHORT_PIECE) {
      return new LazyString(piece.concat(start), rope.right, 0, length);
    }
    return new LazyString(left, right, 0, length);
  }

  public int length() {
    return length;
  }

  boolean hasBase() {
    return right == null && left instanceof String;
  }

  char charAt(int index) {
    return right == null && left instanceof String base
        ? base.charAt(offset + index)
        : ((String) sliceWithoutBase(index, index + 1)).charAt(0);
  }

  int codePointAt(int index) {
    char unit = charAt(index);
    if (Character.isHighSurrogate(unit) && index + 1 < length) {
      char next = charAt(index + 1);
      return Character.isLowSurrogate(next) ? Character.toCodePoint(unit, next) : unit;
    }
    return unit;
  }

  Object slice(int start, int end) {
    return right == null && left instanceof String base
        ? Strings.part(base, offset + start, end - start)
        : sliceWithoutBase(start, end);
  }

  /** The Java string that holds the characters, from {@link #offset()}. */
  String base() {
    return hasBase() ? (String) left : toString();
  }

  int offset() {
    return offset;
  }

  /** Avoids flattening, until that would have been the cheaper way. */
  private Object sliceWithoutBase(int start, int end) {
    spent += Math.max(end - start, COST_OF_A_READ);
    if (length >= WORTH_SPARING && spent <= 2 * length) {
      Object second = right;
      int cut = second == null ? 0 : Strings.length(left);
      if (second != null && isAtAnEnd(cut, start, end)) {
        return Strings.join(overlap(left, start, end), overlap(second, start - cut, end - cut));
      } else if (second == null || movesToBuffer()) {
        StringBuilder buffer = (StringBuilder) left;
        return end - start < Strings.SHORTEST_SLICE
            ? buffer.substring(offset + start, offset + end)
            : new LazyString(buffer, null, offset + start, end - start);
      }
    }
    return Strings.slice(toString(), start, end);
  }

  /**
   * Whether the slice reads or trims only small pieces at one end of a rope, as of a stack. That
   * also bounds how deep {@link #overlap} recurses.
   */
  private boolean isAtAnEnd(int cut, int start, int end) {
    int small = length / SMALL_SHARE;
    return length - cut <= small
        ? (start == 0 ? end : start) >= Math.min(cut, length - SHORT_PIECE)
        : cut <= small && (end == length ? start : end) <= Math.max(cut, SHORT_PIECE);
  }

  /** What a range has in common with a string. */
  private static Object overlap(Object string, int start, int end) {
    int from = Math.max(start, 0);
    int to = Math.min(end, Strings.length(string));
    return from >= to
        ? ""
        : to - from == Strings.length(string) ? string : Strings.slice(string, from, to);
  }

  /** Does so if this rope adds a little to a string that has already been read. */
  private boolean movesToBuffer() {
    LazyString head = this;
    while (head.right != null) {
      if (!(head.left instanceof LazyString earlier)
          || earlier.length < length - length / SMALL_SHARE) {
        return false;
      }
      head = earlier;
    }
    if (head.left instanceof StringBuilder buffer
        && head.offset + head.length == buffer.length()
        && head.offset + length <= buffer.capacity()) {
      left = appendTo(buffer, head);
      offset = head.offset;
    } else {
      left = appendTo(newBuffer(length + length / 4), null);
    }
    right = null;
    return true;
  }

  /** The characters as a Java string, which is kept for the next time. */
  @Override
  public String toString() {
    if (right == null && left instanceof String text && text.length() == length) {
      return text;
    }
    String flat =
        right == null
            ? ((CharSequence) left).subSequence(offset, offset + length).toString()
            : appendTo(newBuffer(length), null).toString();
    left = flat;
    right = null;
    offset = 0;
    return flat;
  }

  private static StringBuilder newBuffer(int capacity) {
    Allowance.reserve(capacity);
    return new StringBuilder(capacity);
  }

  private StringBuilder appendTo(StringBuilder text, @Nullable LazyString skipped) {
    ArrayDeque<Object> pending = new ArrayDeque<>();
    Object part = this;
    while (part != null) {
      if (part instanceof LazyString lazy) {
        if (lazy.right != null) {
          pending.push(lazy.right);
          part = lazy.left;
          continue;
        } else if (lazy != skipped) {
          text.append(lazy.toString());
        }
      } else {
        text.append((String) part);
      }
      part = pending.poll();
    }
    return text;
  }
}
