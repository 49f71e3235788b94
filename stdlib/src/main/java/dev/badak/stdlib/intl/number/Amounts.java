package dev.badak.stdlib.intl.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** Numbers as the services take them: a BigInt or a decimal string keeps all its digits. */
final class Amounts {
  private Amounts() {}

  /** ECMA-402 #sec-tointlmathematicalvalue */
  static Number of(Object value) {
    if (value instanceof Integer integer) {
      return integer;
    }
    Object primitive = Conversions.toPrimitive(value, "number");
    if (primitive instanceof BigInteger integer) {
      return integer;
    }
    double nearest = Conversions.toNumber(primitive);
    if (Double.isNaN(nearest)) {
      // Another NaN could have its sign bit set, which ICU would print.
      return Double.NaN;
    } else if (!Strings.isString(primitive) || nearest == 0 || Double.isInfinite(nearest)) {
      return nearest;
    }
    String text = Strings.trim(Strings.flat(primitive));
    BigInteger whole = NumberText.parseBigInt(text);
    return whole != null ? whole : new BigDecimal(text);
  }

  /** The two ends of a range. */
  static List<Number> range(Object start, Object end) {
    if (start == UNDEFINED || end == UNDEFINED) {
      throw Errors.typeError("Invalid " + (start == UNDEFINED ? "start" : "end") + " : undefined");
    }
    List<Number> ends = List.of(of(start), of(end));
    if (ends.contains(Double.NaN)) {
      throw Errors.rangeError(
          "Invalid " + (ends.indexOf(Double.NaN) == 0 ? "start" : "end") + " : NaN");
    }
    return ends;
  }

  static boolean isNegative(Number amount) {
    return Double.compare(amount.doubleValue(), 0) < 0;
  }
}
