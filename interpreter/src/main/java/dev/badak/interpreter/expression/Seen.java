package dev.badak.interpreter.expression;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;

/** The kinds of value that an operand has had, as bits. No bits means only ints, if anything. */
public final class Seen {
  public static final int INT = 1;
  public static final int DOUBLE = 2;

  public static final int NULLISH = 4;

  public static final int STRING = 8;
  public static final int OBJECT = 16;
  public static final int OTHER = 32;
  public static final int BOOLEAN = 64;
  public static final int ANY = 127;
  public static final int NUMBER = INT | DOUBLE;

  private Seen() {}

  public static int of(Object value) {
    if (value instanceof Double) {
      return DOUBLE;
    } else if (value instanceof Integer) {
      return INT;
    } else if (value instanceof JsObject) {
      return OBJECT;
    } else if (Strings.isString(value)) {
      return STRING;
    }
    return value instanceof Oddball ? NULLISH : value instanceof Boolean ? BOOLEAN : OTHER;
  }

  /** Whether nothing outside {@code allowed} has been seen. */
  public static boolean only(int seen, int allowed) {
    return (seen & ~allowed) == 0;
  }
}
