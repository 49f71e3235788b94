package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.text.Showing;
import dev.badak.stdlib.temporal.time.Disambiguation;
import dev.badak.stdlib.temporal.time.OffsetPolicy;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.RoundingMode;
import dev.badak.stdlib.temporal.time.Unit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An options argument. A script can watch each read, so callers read in alphabetical order, and
 * check one option against another only after reading them all.
 */
public final class OptionBag {
  private static final OptionBag EMPTY = new OptionBag(null);
  private static final int MAX_INCREMENT = 1_000_000_000;

  private final @Nullable JsObject object;

  private OptionBag(@Nullable JsObject object) {
    this.object = object;
  }

  public static OptionBag of(Object value) {
    return value == UNDEFINED ? EMPTY : required(value);
  }

  /** For a method that needs one option, whose value may stand in place of the object. */
  public static OptionBag withShorthand(Object value, String key) {
    if (!Strings.isString(value)) {
      return required(value);
    }
    JsObject object = JsObject.create(null);
    object.put(key, value);
    return new OptionBag(object);
  }

  private static OptionBag required(Object value) {
    if (value instanceof JsObject object) {
      return new OptionBag(object);
    }
    throw Errors.typeError("Options must be an object, not " + Errors.describe(value));
  }

  public Object get(String key) {
    return object == null ? UNDEFINED : object.get(key);
  }

  public @Nullable String text(String key) {
    Object value = get(key);
    return value == UNDEFINED ? null : Conversions.toText(value);
  }

  public Overflow overflow() {
    return choice("overflow", Overflow.CONSTRAIN);
  }

  public Disambiguation disambiguation() {
    return choice("disambiguation", Disambiguation.COMPATIBLE);
  }

  OffsetPolicy offsetPolicy(OffsetPolicy fallback) {
    return choice("offset", fallback);
  }

  public RoundingMode roundingMode(RoundingMode fallback) {
    return choice("roundingMode", fallback);
  }

  public Showing calendarName() {
    return choice("calendarName", Showing.AUTO);
  }

  /** Allows the constants up to {@code last}. */
  public Showing showing(String key, Showing last) {
    Showing showing = choice(key, Showing.AUTO);
    if (showing.compareTo(last) > 0) {
      throw invalid(key, showing.name().toLowerCase(Locale.ROOT));
    }
    return showing;
  }

  int roundingIncrement() {
    String key = "roundingIncrement";
    Object value = get(key);
    double increment = value == UNDEFINED ? 1 : Scalars.truncated(value, key);
    if (increment < 1 || increment > MAX_INCREMENT) {
      throw invalid(key, Errors.describe(Numbers.box(increment)));
    }
    return (int) increment;
  }

  /** From 0 to 9, or {@link Precision#AS_NEEDED}. */
  public int fractionalSecondDigits() {
    String key = "fractionalSecondDigits";
    Object value = get(key);
    if (Numbers.isNumber(value) && Numbers.unbox(value) >= 0 && Numbers.unbox(value) < 10) {
      return (int) Numbers.unbox(value);
    }
    String text = value == UNDEFINED ? "auto" : Conversions.toText(value);
    if (!text.equals("auto")) {
      throw invalid(key, text);
    }
    return Precision.AS_NEEDED;
  }

  public UnitOption unit(String key) {
    String text = text(key);
    if (text == null || text.equals("auto")) {
      return new UnitOption(key, null, text != null);
    }
    for (Unit unit : Unit.ALL) {
      if (text.equals(unit.singular()) || text.equals(unit.plural())) {
        return new UnitOption(key, unit, false);
      }
    }
    throw invalid(key, text);
  }

  public static JsException invalid(String key, @Nullable String value) {
    return Errors.rangeError(
        value == null ? key + " is required" : "Value " + value + " is out of range for " + key);
  }

  private <E extends Enum<E>> E choice(String key, E fallback) {
    String text = text(key);
    if (text == null) {
      return fallback;
    }
    for (E candidate : fallback.getDeclaringClass().getEnumConstants()) {
      if (isCamelCaseOf(text, candidate.name())) {
        return candidate;
      }
    }
    throw invalid(key, text);
  }

  private static boolean isCamelCaseOf(String text, String constant) {
    int at = 0;
    for (int i = 0; i < constant.length(); i++, at++) {
      char wanted =
          constant.charAt(i) == '_'
              ? constant.charAt(++i)
              : Character.toLowerCase(constant.charAt(i));
      if (at == text.length() || text.charAt(at) != wanted) {
        return false;
      }
    }
    return at == text.length();
  }
}
