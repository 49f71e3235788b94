package dev.badak.stdlib.string;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StringWrapper;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Strings;

/** The methods of {@code String.prototype} that pick characters out, cut, join and pad. */
final class StringPrototype {
  private StringPrototype() {}

  /** ECMA-262 #sec-string.prototype.at */
  @Builtin(name = "at", length = 1, pure = true)
  static Object at(Realm realm, Object self, Object position) {
    Object string = Operands.string(self, "at");
    int relative = Operands.integer(position);
    int index = relative < 0 ? relative + Strings.length(string) : relative;
    return holds(string, index) ? Strings.of(Strings.charAt(string, index)) : UNDEFINED;
  }

  /** ECMA-262 #sec-string.prototype.charat */
  @Builtin(name = "charAt", length = 1, pure = true)
  static String charAt(Realm realm, Object self, Object position) {
    Object string = Operands.string(self, "charAt");
    int index = Operands.integer(position);
    return holds(string, index) ? Strings.of(Strings.charAt(string, index)) : "";
  }

  /** ECMA-262 #sec-string.prototype.charcodeat */
  @Builtin(name = "charCodeAt", length = 1, pure = true)
  static double charCodeAt(Realm realm, Object self, Object position) {
    Object string = Operands.string(self, "charCodeAt");
    int index = Operands.integer(position);
    return holds(string, index) ? Strings.charAt(string, index) : Double.NaN;
  }

  /** ECMA-262 #sec-string.prototype.codepointat */
  @Builtin(name = "codePointAt", length = 1, pure = true)
  static Object codePointAt(Realm realm, Object self, Object position) {
    Object string = Operands.string(self, "codePointAt");
    int index = Operands.integer(position);
    return holds(string, index) ? Strings.codePointAt(string, index) : UNDEFINED;
  }

  private static boolean holds(Object string, int index) {
    return index >= 0 && index < Strings.length(string);
  }

  /** ECMA-262 #sec-string.prototype.slice */
  @Builtin(name = "slice", length = 2, pure = true)
  static Object slice(Realm realm, Object self, Object start, Object end) {
    Object string = Operands.string(self, "slice");
    int length = Strings.length(string);
    int from = (int) Conversions.toRelativeIndex(start, length, 0);
    int to = (int) Conversions.toRelativeIndex(end, length, length);
    return Strings.slice(string, from, Math.max(from, to));
  }

  /** ECMA-262 #sec-string.prototype.substring */
  @Builtin(name = "substring", length = 2, pure = true)
  static Object substring(Realm realm, Object self, Object start, Object end) {
    Object string = Operands.string(self, "substring");
    int length = Strings.length(string);
    int from = Operands.position(start, length, 0);
    int to = Operands.position(end, length, length);
    return Strings.slice(string, Math.min(from, to), Math.max(from, to));
  }

  /** ECMA-262 #sec-string.prototype.substr */
  @Builtin(name = "substr", length = 2, pure = true)
  static Object substr(Realm realm, Object self, Object start, Object count) {
    Object string = Operands.string(self, "substr");
    int from = (int) Conversions.toRelativeIndex(start, Strings.length(string), 0);
    int rest = Strings.length(string) - from;
    return Strings.slice(string, from, from + Operands.position(count, rest, rest));
  }

  /** ECMA-262 #sec-string.prototype.trim */
  @Builtin(name = "trim", pure = true)
  static Object trim(Realm realm, Object self) {
    return trimmed(Operands.string(self, "trim"), true, true);
  }

  /** ECMA-262 #sec-string.prototype.trimstart */
  @Builtin(name = "trimStart", aliases = "trimLeft", pure = true)
  static Object trimStart(Realm realm, Object self) {
    return trimmed(Operands.string(self, "trimStart"), true, false);
  }

  /** ECMA-262 #sec-string.prototype.trimend */
  @Builtin(name = "trimEnd", aliases = "trimRight", pure = true)
  static Object trimEnd(Realm realm, Object self) {
    return trimmed(Operands.string(self, "trimEnd"), false, true);
  }

  private static Object trimmed(Object string, boolean atStart, boolean atEnd) {
    int start = 0;
    int end = Strings.length(string);
    while (atStart && start < end && Strings.isSpace(Strings.charAt(string, start))) {
      start++;
    }
    while (atEnd && end > start && Strings.isSpace(Strings.charAt(string, end - 1))) {
      end--;
    }
    return Strings.slice(string, start, end);
  }

  /** ECMA-262 #sec-string.prototype.concat */
  @Builtin(name = "concat", length = 1, pure = true)
  static Object concat(Realm realm, Object self, Object[] parts) {
    Object result = Operands.string(self, "concat");
    for (Object part : parts) {
      result = Arithmetic.concat(result, Conversions.toStringValue(part));
    }
    return result;
  }

  /** ECMA-262 #sec-string.prototype.repeat */
  @Builtin(name = "repeat", length = 1, pure = true)
  static String repeat(Realm realm, Object self, Object count) {
    String text = Operands.text(self, "repeat");
    double times = Conversions.toIntegerOrInfinity(count);
    if (times < 0 || times == Double.POSITIVE_INFINITY) {
      throw Errors.rangeError("Invalid count value: " + Errors.describe(count));
    }
    return Errors.checkStringLength((long) (times * text.length())) == 0
        ? ""
        : text.repeat((int) times);
  }

  /** ECMA-262 #sec-string.prototype.padstart */
  @Builtin(name = "padStart", length = 1, pure = true)
  static Object padStart(Realm realm, Object self, Object length, Object filler) {
    Object string = Operands.string(self, "padStart");
    return Strings.join(padding(string, length, filler), string);
  }

  /** ECMA-262 #sec-string.prototype.padend */
  @Builtin(name = "padEnd", length = 1, pure = true)
  static Object padEnd(Realm realm, Object self, Object length, Object filler) {
    Object string = Operands.string(self, "padEnd");
    return Strings.join(string, padding(string, length, filler));
  }

  /** ECMA-262 #sec-stringpaddingbuiltinsimpl */
  private static String padding(Object string, Object length, Object filler) {
    long wanted = Conversions.toLength(length);
    if (wanted <= Strings.length(string)) {
      return "";
    }
    String fill = filler == UNDEFINED ? " " : Conversions.toText(filler);
    if (fill.isEmpty()) {
      return "";
    }
    int missing = Errors.checkStringLength(wanted) - Strings.length(string);
    return fill.repeat(missing / fill.length()).concat(fill.substring(0, missing % fill.length()));
  }

  /** ECMA-262 #sec-string.prototype.tostring */
  @Builtin(name = "toString", pure = true)
  static Object toText(Realm realm, Object self) {
    return thisStringValue(self, "toString");
  }

  /** ECMA-262 #sec-string.prototype.valueof */
  @Builtin(name = "valueOf", pure = true)
  static Object valueOf(Realm realm, Object self) {
    return thisStringValue(self, "valueOf");
  }

  private static Object thisStringValue(Object self, String method) {
    Object value = self instanceof StringWrapper wrapper ? wrapper.value() : self;
    if (!Strings.isString(value)) {
      throw Errors.typeError("String.prototype." + method + " requires that 'this' be a String");
    }
    return value;
  }

  /** ECMA-262 #sec-string.prototype-%symbol.iterator% */
  @Builtin(name = "@@iterator")
  static Object iterator(Realm realm, Object self) {
    return new StringIterator(realm, Operands.string(self, "[Symbol.iterator]"));
  }
}
