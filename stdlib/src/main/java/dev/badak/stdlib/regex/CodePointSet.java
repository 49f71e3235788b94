package dev.badak.stdlib.regex;

import java.util.Arrays;

/** An immutable set of code points, held as sorted ranges. */
public final class CodePointSet {
  private static final int LIMIT = Character.MAX_CODE_POINT + 1;

  static final CodePointSet NONE = new CodePointSet();
  static final CodePointSet ALL = new CodePointSet(0, LIMIT);
  static final CodePointSet DIGITS = new CodePointSet('0', '9' + 1);
  static final CodePointSet WORD =
      new CodePointSet('0', '9' + 1, 'A', 'Z' + 1, '_', '_' + 1, 'a', 'z' + 1);
  static final CodePointSet LINE_TERMINATORS =
      new CodePointSet('\n', '\n' + 1, '\r', '\r' + 1, 0x2028, 0x202a);
  static final CodePointSet SPACES =
      new CodePointSet(
          '\t', '\r' + 1, ' ', ' ' + 1, 0xa0, 0xa1, 0x1680, 0x1681, 0x2000, 0x200b, 0x2028, 0x202a,
          0x202f, 0x2030, 0x205f, 0x2060, 0x3000, 0x3001, 0xfeff, 0xff00);

  /** Ascending pairs of a range's first member and the first code point after it. */
  private final int[] edges;

  private CodePointSet(int... edges) {
    this.edges = edges;
  }

  static CodePointSet range(int first, int last) {
    return new CodePointSet(first, last + 1);
  }

  static CodePointSet of(int codePoint) {
    return range(codePoint, codePoint);
  }

  /** Whether the code point is a member. */
  public boolean contains(int codePoint) {
    return rangeOf(codePoint) >= 0;
  }

  /** The range that holds the code point, or -1 if it is not a member. */
  int rangeOf(int codePoint) {
    int index = Arrays.binarySearch(edges, codePoint);
    int edge = index >= 0 ? index : -index - 2;
    return (edge & 1) == 0 ? edge / 2 : -1;
  }

  /** The number of separate runs of members. */
  public int rangeCount() {
    return edges.length / 2;
  }

  /** The lowest member of a range. */
  public int first(int range) {
    return edges[2 * range];
  }

  /** The highest member of a range. */
  public int last(int range) {
    return edges[2 * range + 1] - 1;
  }

  /** The only member, or -1 if there are several or none. */
  int soleMember() {
    return rangeCount() == 1 && first(0) == last(0) ? first(0) : -1;
  }

  /** The highest member, or -1 if there is none. */
  int max() {
    return edges.length == 0 ? -1 : last(rangeCount() - 1);
  }

  boolean overlaps(int first, int last) {
    for (int i = 0; i < rangeCount() && first(i) <= last; i++) {
      if (last(i) >= first) {
        return true;
      }
    }
    return false;
  }

  CodePointSet complement() {
    Builder gaps = new Builder();
    int next = 0;
    for (int i = 0; i < rangeCount(); i++) {
      gaps.add(next, first(i) - 1);
      next = last(i) + 1;
    }
    return gaps.add(next, LIMIT - 1).build();
  }

  CodePointSet union(CodePointSet other) {
    return new Builder().add(this).add(other).build();
  }

  CodePointSet minus(CodePointSet other) {
    return complement().union(other).complement();
  }

  CodePointSet intersection(CodePointSet other) {
    return minus(other.complement());
  }

  /** Collects ranges in any order, overlapping or not. */
  static final class Builder {
    /** Each range has its start in the high half, so that a plain sort orders them. */
    private long[] ranges = new long[8];

    private int size;

    Builder add(int first, int last) {
      if (first <= last) {
        if (size == ranges.length) {
          ranges = Arrays.copyOf(ranges, size * 2);
        }
        ranges[size++] = ((long) first << 32) | (last + 1);
      }
      return this;
    }

    Builder add(CodePointSet set) {
      for (int i = 0; i < set.rangeCount(); i++) {
        add(set.first(i), set.last(i));
      }
      return this;
    }

    CodePointSet build() {
      Arrays.sort(ranges, 0, size);
      int[] edges = new int[size * 2];
      int count = 0;
      for (int i = 0; i < size; i++) {
        int start = (int) (ranges[i] >> 32);
        int limit = (int) ranges[i];
        if (count > 0 && start <= edges[count - 1]) {
          edges[count - 1] = Math.max(edges[count - 1], limit);
        } else {
          edges[count++] = start;
          edges[count++] = limit;
        }
      }
      return new CodePointSet(Arrays.copyOf(edges, count));
    }
  }
}
