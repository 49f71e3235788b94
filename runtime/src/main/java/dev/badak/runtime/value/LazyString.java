package dev.badak.runtime.value;

import dev.badak.runtime.interrupt.Allowance;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * A string whose characters have not been copied yet: a rope of two strings, or a slice of one.
 * Without these, building or consuming a string piece by piece would take quadratic time.
 */
public final class LazyString {
  private static final int LONG_ROPE = 1 << 16;
  private static final int TINY_PIECE = 2;
  private static final int SHORT_PIECE = 64;

  /** A rope's first half; otherwise the String that this is a slice of. */
  private Object left;

  /** A rope's second half; null in a slice. */
  private @Nullable Object right;

  private int offset;
  private final int length;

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

  char charAt(int index) {
    return base().charAt(offset + index);
  }

  /** The Java string that holds the characters, from {@link #offset()}. */
  String base() {
    return right == null ? (String) left : toString();
  }

  int offset() {
    return offset;
  }

  /** The characters as a Java string, which is kept for the next time. */
  @Override
  public String toString() {
    if (right == null && ((String) left).length() == length) {
      return (String) left;
    }
    String flat = right == null ? ((String) left).substring(offset, offset + length) : join();
    left = flat;
    right = null;
    offset = 0;
    return flat;
  }

  private String join() {
    Allowance.reserve(length);
    StringBuilder text = new StringBuilder(length);
    ArrayDeque<Object> pending = new ArrayDeque<>();
    Object part = this;
    while (part != null) {
      if (part instanceof LazyString lazy) {
        if (lazy.right != null) {
          pending.push(lazy.right);
          part = lazy.left;
          continue;
        }
        text.append(lazy.toString());
      } else {
        text.append((String) part);
      }
      part = pending.poll();
    }
    return text.toString();
  }
}
