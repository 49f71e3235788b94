package dev.badak.stdlib.math;

import static dev.badak.runtime.object.Conversions.toInt32;
import static dev.badak.runtime.object.Conversions.toNumber;

import dev.badak.runtime.buffer.Narrowing;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Numbers;
import java.util.concurrent.ThreadLocalRandom;

/** ECMA-262 #sec-math-object. The compiler knows these methods by their names. */
public final class MathObject {
  private MathObject() {}

  @Builtin(name = "abs", length = 1, pure = true)
  static double abs(Realm realm, Object self, Object x) {
    return Math.abs(toNumber(x));
  }

  @Builtin(name = "acos", length = 1, pure = true)
  static double acos(Realm realm, Object self, Object x) {
    return Math.acos(toNumber(x));
  }

  @Builtin(name = "acosh", length = 1, pure = true)
  static double acosh(Realm realm, Object self, Object x) {
    return Logarithms.acosh(toNumber(x));
  }

  @Builtin(name = "asin", length = 1, pure = true)
  static double asin(Realm realm, Object self, Object x) {
    return Math.asin(toNumber(x));
  }

  @Builtin(name = "asinh", length = 1, pure = true)
  static double asinh(Realm realm, Object self, Object x) {
    return Logarithms.asinh(toNumber(x));
  }

  @Builtin(name = "atan", length = 1, pure = true)
  static double atan(Realm realm, Object self, Object x) {
    return Math.atan(toNumber(x));
  }

  @Builtin(name = "atanh", length = 1, pure = true)
  static double atanh(Realm realm, Object self, Object x) {
    return Logarithms.atanh(toNumber(x));
  }

  @Builtin(name = "atan2", length = 2, pure = true)
  static double atan2(Realm realm, Object self, Object y, Object x) {
    return Math.atan2(toNumber(y), toNumber(x));
  }

  @Builtin(name = "ceil", length = 1, pure = true)
  static double ceil(Realm realm, Object self, Object x) {
    return Math.ceil(toNumber(x));
  }

  @Builtin(name = "cbrt", length = 1, pure = true)
  static double cbrt(Realm realm, Object self, Object x) {
    return Math.cbrt(toNumber(x));
  }

  @Builtin(name = "expm1", length = 1, pure = true)
  static double expm1(Realm realm, Object self, Object x) {
    return Math.expm1(toNumber(x));
  }

  @Builtin(name = "clz32", length = 1, pure = true)
  static int clz32(Realm realm, Object self, Object x) {
    return Integer.numberOfLeadingZeros(toInt32(x));
  }

  @Builtin(name = "cos", length = 1, pure = true)
  static double cos(Realm realm, Object self, Object x) {
    return Math.cos(toNumber(x));
  }

  @Builtin(name = "cosh", length = 1, pure = true)
  static double cosh(Realm realm, Object self, Object x) {
    return Math.cosh(toNumber(x));
  }

  @Builtin(name = "exp", length = 1, pure = true)
  static double exp(Realm realm, Object self, Object x) {
    return Math.exp(toNumber(x));
  }

  @Builtin(name = "floor", length = 1, pure = true)
  static double floor(Realm realm, Object self, Object x) {
    return Math.floor(toNumber(x));
  }

  @Builtin(name = "fround", length = 1, pure = true)
  static double fround(Realm realm, Object self, Object x) {
    return (float) toNumber(x);
  }

  @Builtin(name = "f16round", length = 1, pure = true)
  static double f16round(Realm realm, Object self, Object x) {
    return Float.float16ToFloat(Narrowing.toFloat16(toNumber(x)));
  }

  @Builtin(name = "imul", length = 2, pure = true)
  static int imul(Realm realm, Object self, Object x, Object y) {
    return toInt32(x) * toInt32(y);
  }

  @Builtin(name = "log", length = 1, pure = true)
  static double log(Realm realm, Object self, Object x) {
    return Math.log(toNumber(x));
  }

  @Builtin(name = "log1p", length = 1, pure = true)
  static double log1p(Realm realm, Object self, Object x) {
    return Math.log1p(toNumber(x));
  }

  @Builtin(name = "log2", length = 1, pure = true)
  static double log2(Realm realm, Object self, Object x) {
    return Logarithms.log2(toNumber(x));
  }

  @Builtin(name = "log10", length = 1, pure = true)
  static double log10(Realm realm, Object self, Object x) {
    return Math.log10(toNumber(x));
  }

  @Builtin(name = "pow", length = 2, pure = true)
  static double pow(Realm realm, Object self, Object base, Object exponent) {
    return Math.pow(toNumber(base), toNumber(exponent));
  }

  @Builtin(name = "round", length = 1, pure = true)
  static double round(Realm realm, Object self, Object x) {
    return Numbers.round(toNumber(x));
  }

  @Builtin(name = "sign", length = 1, pure = true)
  static double sign(Realm realm, Object self, Object x) {
    return Math.signum(toNumber(x));
  }

  @Builtin(name = "sin", length = 1, pure = true)
  static double sin(Realm realm, Object self, Object x) {
    return Math.sin(toNumber(x));
  }

  @Builtin(name = "sinh", length = 1, pure = true)
  static double sinh(Realm realm, Object self, Object x) {
    return Math.sinh(toNumber(x));
  }

  @Builtin(name = "sqrt", length = 1, pure = true)
  static double sqrt(Realm realm, Object self, Object x) {
    return Math.sqrt(toNumber(x));
  }

  @Builtin(name = "tan", length = 1, pure = true)
  static double tan(Realm realm, Object self, Object x) {
    return Math.tan(toNumber(x));
  }

  @Builtin(name = "tanh", length = 1, pure = true)
  static double tanh(Realm realm, Object self, Object x) {
    return Math.tanh(toNumber(x));
  }

  @Builtin(name = "trunc", length = 1, pure = true)
  static double trunc(Realm realm, Object self, Object x) {
    double number = toNumber(x);
    return number < 0 ? Math.ceil(number) : Math.floor(number);
  }

  @Builtin(name = "max", length = 2, pure = true)
  static double max(Realm realm, Object self, Object[] values) {
    double highest = Double.NEGATIVE_INFINITY;
    for (Object value : values) {
      highest = Math.max(highest, toNumber(value));
    }
    return highest;
  }

  @Builtin(name = "min", length = 2, pure = true)
  static double min(Realm realm, Object self, Object[] values) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Object value : values) {
      lowest = Math.min(lowest, toNumber(value));
    }
    return lowest;
  }

  /** The squares are taken relative to the largest value, so that none overflows. */
  @Builtin(name = "hypot", length = 2, pure = true)
  static double hypot(Realm realm, Object self, Object[] values) {
    double[] sizes = new double[values.length];
    double largest = 0;
    boolean infinite = false;
    for (int i = 0; i < values.length; i++) {
      sizes[i] = Math.abs(toNumber(values[i]));
      largest = Math.max(largest, sizes[i]);
      infinite |= Double.isInfinite(sizes[i]);
    }
    if (infinite || largest == 0) {
      return infinite ? Double.POSITIVE_INFINITY : 0;
    }
    double sum = 0;
    for (double size : sizes) {
      double ratio = size / largest;
      sum += ratio * ratio;
    }
    return Math.sqrt(sum) * largest;
  }

  @Builtin(name = "random", pure = true)
  static double random(Realm realm, Object self) {
    return ThreadLocalRandom.current().nextDouble();
  }

  /** ECMA-262 #sec-math.sumprecise */
  @Builtin(name = "sumPrecise", length = 1)
  static double sumPrecise(Realm realm, Object self, Object items) {
    ExactSum sum = new ExactSum();
    Iteration.of(realm, items)
        .forEach(
            item -> {
              if (!Numbers.isNumber(item)) {
                throw Errors.typeError(Errors.describe(item) + " is not a number");
              }
              sum.add(Numbers.unbox(item));
            });
    return sum.value();
  }
}
