package dev.badak.stdlib.regex;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Which characters count as the same one (ECMA-262 #sec-runtime-semantics-canonicalize-ch). */
public enum CaseFolding {
  /** Without the {@code i} flag. */
  NONE,
  /** With {@code i} alone: characters with the same single upper-case code unit. */
  UPPER_CASE,
  /** With {@code i} and {@code u} or {@code v}: Unicode's simple case folding. */
  SIMPLE;

  /** The first character outside ASCII that has a case. */
  private static final int MICRO_SIGN = 0xb5;

  /** With {@link #KELVIN_SIGN}, the only characters outside ASCII that fold into it. */
  static final int LONG_S = 0x17f;

  static final int KELVIN_SIGN = 0x212a;

  private static final int CASE_BIT = 'a' - 'A';

  /** The character that represents all those equal to {@code c}. */
  int canonicalize(int c) {
    if (this == NONE) {
      return c;
    }
    if (this == SIMPLE) {
      if (c < MICRO_SIGN) {
        return c >= 'A' && c <= 'Z' ? c + CASE_BIT : c;
      }
      return UnicodeData.simpleCaseFolding(c);
    }
    if (c < MICRO_SIGN) {
      return c >= 'a' && c <= 'z' ? c - CASE_BIT : c;
    }
    String upper = UnicodeData.toUpperCase((char) c);
    return upper.length() == 1 && upper.charAt(0) >= 0x80 ? upper.charAt(0) : c;
  }

  /** Adds every character equal to a member, so that matching needs no folding of the subject. */
  CodePointSet close(CodePointSet set) {
    if (this == NONE) {
      return set;
    }
    return set.max() < MICRO_SIGN ? closeAscii(set) : closeByTable(set);
  }

  private CodePointSet closeAscii(CodePointSet set) {
    CodePointSet.Builder closed = new CodePointSet.Builder().add(set);
    for (int i = 0; i < set.rangeCount(); i++) {
      int first = set.first(i);
      int last = set.last(i);
      closed.add(Math.max(first, 'A') + CASE_BIT, Math.min(last, 'Z') + CASE_BIT);
      closed.add(Math.max(first, 'a') - CASE_BIT, Math.min(last, 'z') - CASE_BIT);
    }
    if (this == SIMPLE && (set.contains('s') || set.contains('S'))) {
      closed.add(LONG_S, LONG_S);
    }
    if (this == SIMPLE && (set.contains('k') || set.contains('K'))) {
      closed.add(KELVIN_SIGN, KELVIN_SIGN);
    }
    return closed.build();
  }

  private CodePointSet closeByTable(CodePointSet set) {
    Table table = this == SIMPLE ? SimplePairs.TABLE : UpperCasePairs.TABLE;
    if (set.soleMember() >= 0) {
      return table.classes.getOrDefault(set.soleMember(), set);
    }
    int[] pairs = table.pairs;
    BitSet reached = new BitSet();
    for (int i = 0; i < pairs.length; i += 2) {
      if (set.contains(pairs[i]) || set.contains(pairs[i + 1])) {
        reached.set(pairs[i + 1]);
      }
    }
    CodePointSet.Builder closed = new CodePointSet.Builder().add(set);
    for (int i = 0; i < pairs.length; i += 2) {
      if (reached.get(pairs[i + 1])) {
        closed.add(pairs[i], pairs[i]).add(pairs[i + 1], pairs[i + 1]);
      }
    }
    return closed.build();
  }

  /** Each character up to {@code max} that another one represents, followed by that other. */
  private int[] pairs(int max) {
    CodePointSet candidates = UnicodeData.codePoints("Cased", null);
    IntStream.Builder pairs = IntStream.builder();
    for (int i = 0; i < candidates.rangeCount(); i++) {
      for (int c = candidates.first(i); c <= Math.min(candidates.last(i), max); c++) {
        int canonical = canonicalize(c);
        if (canonical != c) {
          pairs.add(c).add(canonical);
        }
      }
    }
    return pairs.build().toArray();
  }

  private static final class Table {
    final int[] pairs;

    /** For each character of a pair, all that are equal to it. A pattern asks for each letter. */
    final Map<Integer, CodePointSet> classes = new HashMap<>();

    Table(int[] pairs) {
      this.pairs = pairs;
      for (int i = 0; i < pairs.length; i += 2) {
        CodePointSet known = classes.getOrDefault(pairs[i + 1], CodePointSet.of(pairs[i + 1]));
        classes.put(
            pairs[i + 1], new CodePointSet.Builder().add(known).add(pairs[i], pairs[i]).build());
      }
      for (int i = 0; i < pairs.length; i += 2) {
        classes.put(pairs[i], requireNonNull(classes.get(pairs[i + 1])));
      }
    }
  }

  private static final class SimplePairs {
    static final Table TABLE = new Table(SIMPLE.pairs(Character.MAX_CODE_POINT));

    private SimplePairs() {}
  }

  private static final class UpperCasePairs {
    static final Table TABLE = new Table(UPPER_CASE.pairs(Character.MAX_VALUE));

    private UpperCasePairs() {}
  }
}
