package dev.badak.compiler.regex;

/** The variables of a compiled search, in the order of their slots: its parameters come first. */
enum Local {
  THIS,
  TRAIL,
  REGISTERS,
  SUBJECT,
  BEGIN,
  END,
  POS,
  LAST_START,

  /** Where the current attempt began. */
  START,

  /** The height of the trail. */
  SP,

  /** The shortest end of the current run. */
  SHORTEST,

  /** How far the current run may go. */
  LIMIT,

  /** A character or a tag, for the next few instructions. */
  SCRATCH;

  boolean isReference() {
    return compareTo(BEGIN) < 0;
  }
}
