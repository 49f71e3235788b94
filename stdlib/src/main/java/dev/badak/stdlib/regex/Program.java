package dev.badak.stdlib.regex;

/** A pattern as instructions for the {@link Backtracker}; {@link Op} describes them. */
public final class Program {
  final int[] code;
  private final CodePointSet[] sets;
  final boolean unicode;
  final int registerCount;

  Program(int[] code, CodePointSet[] sets, boolean unicode, int registerCount) {
    this.code = code;
    this.sets = sets;
    this.unicode = unicode;
    this.registerCount = registerCount;
  }

  /** Whether a character belongs to the set operand that starts at {@code at}. */
  boolean inSet(int at, int c) {
    return c < Guard.HIGH ? Guard.allows(code, at, c) : set(at).contains(c);
  }

  CodePointSet set(int at) {
    return sets[code[at + Guard.WORDS]];
  }
}
