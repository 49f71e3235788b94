package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.GrowingText;
import dev.badak.runtime.value.Oddball;
import dev.badak.stdlib.object.ObjectPrototype;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code Array.prototype} that make a string. Like other engines, and unlike the
 * specification, they give an empty string for an array that is met again inside itself.
 */
public final class ArrayText {
  /** Of arrays inside each other. Each level looks at all the outer ones. */
  private static final int MAX_DEPTH = 10_000;

  private ArrayText() {}

  /** ECMA-262 #sec-array.prototype.join */
  @Builtin(name = "join", length = 1)
  static Object join(Realm realm, Object self, Object separator) {
    JsObject array = ArrayLikes.receiver(realm, self, "join");
    long length = Access.lengthOfArrayLike(array);
    String between = separator == UNDEFINED ? "," : Conversions.toText(separator);
    checkSeparators(length, between);
    JsArray dense = DenseArrays.of(realm, array, length);
    if (dense != null && dense.elements instanceof int[] ints) {
      return joinInts(ints, dense.length, between);
    }
    return joinOnce(realm, array, length, between, null);
  }

  /** ECMA-262 #sec-array.prototype.tolocalestring */
  @Builtin(name = "toLocaleString")
  static Object localeText(Realm realm, Object self, Object locales, Object options) {
    JsObject array = ArrayLikes.receiver(realm, self, "toLocaleString");
    long length = Access.lengthOfArrayLike(array);
    checkSeparators(length, ",");
    return joinOnce(realm, array, length, ",", new Object[] {locales, options});
  }

  /** ECMA-262 #sec-array.prototype.tostring */
  @Builtin(name = "toString", kind = Builtin.Kind.HIDDEN)
  static Object text(Realm realm, Object self) {
    JsObject array = Conversions.toObject(realm, self);
    return array.get("join") instanceof JsFunction join
        ? join.call(array)
        : ObjectPrototype.toText(realm, array);
  }

  /** Refuses at once where they alone would be too long. */
  private static void checkSeparators(long length, String between) {
    Errors.checkStringLength(
        Math.clamp(length - 1, 0, Integer.MAX_VALUE) * (long) between.length());
  }

  private static String joinInts(int[] ints, int length, String between) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      if (i > 0) {
        GrowingText.append(text, between);
      }
      if (ints[i] != Elements.INT_HOLE) {
        text.append(ints[i]);
      }
    }
    Errors.checkStringLength(text.length());
    return text.toString();
  }

  private static String joinOnce(
      Realm realm, JsObject array, long length, String between, Object @Nullable [] localized) {
    InProgress joins = realm.agent.attachment(InProgress.class);
    if (joins == null) {
      joins = realm.agent.attach(InProgress.class, new InProgress());
    }
    Join outer = joins.innermost;
    int depth = 0;
    for (Join join = outer; join != null; join = join.outer) {
      if (join.array == array) {
        return "";
      } else if (++depth == MAX_DEPTH) {
        throw Errors.rangeError("Maximum call stack size exceeded");
      }
    }
    joins.innermost = new Join(array, outer);
    try {
      return joinElements(realm, array, length, between, localized);
    } finally {
      // A plain store, since a call could overflow the stack again.
      joins.innermost = outer;
    }
  }

  /**
   * Joins with no regard for cycles, which a typed array cannot have.
   *
   * @param localized the arguments for each element's {@code toLocaleString}; null for plain text
   */
  public static String joinElements(
      Realm realm, JsObject array, long length, String between, Object @Nullable [] localized) {
    StringBuilder text = new StringBuilder();
    for (long i = 0; i < length; i++) {
      if (i > 0) {
        GrowingText.append(text, between);
      }
      Object value = ArrayLikes.get(realm, array, i);
      if (!(value instanceof Oddball)) {
        GrowingText.append(
            text,
            Conversions.toStringValue(
                localized == null
                    ? value
                    : Access.invoke(realm, value, "toLocaleString", localized.clone())));
      }
    }
    return text.toString();
  }

  private record Join(JsObject array, @Nullable Join outer) {}

  /** The arrays that an agent is in the middle of joining. */
  private static final class InProgress {
    @Nullable Join innermost;
  }
}
