package dev.badak.stdlib.intl.service;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/**
 * Reads and checks a script's options. Getters can see the order of the reads, so callers keep to
 * that of the specification.
 */
public final class OptionReader {
  private final @Nullable JsObject source;
  private final String owner;

  private OptionReader(@Nullable JsObject source, String owner) {
    this.source = source;
    this.owner = owner;
  }

  /** For the older services, which take a primitive as its wrapper. */
  public static OptionReader lenient(Realm realm, Object options, String owner) {
    return new OptionReader(
        options == UNDEFINED ? null : Conversions.toObject(realm, options), owner);
  }

  /** For the newer services, which refuse a primitive. */
  public static OptionReader strict(Realm realm, Object options, String owner) {
    if (options != UNDEFINED && !(options instanceof JsObject)) {
      throw Errors.typeError("Incorrect options information provided");
    }
    return lenient(realm, options, owner);
  }

  public Object raw(String name) {
    return source == null ? UNDEFINED : source.get(name);
  }

  public @Nullable Boolean flag(String name) {
    Object value = raw(name);
    return value == UNDEFINED ? null : Conversions.toBoolean(value);
  }

  public @Nullable String text(String name) {
    Object value = raw(name);
    return value == UNDEFINED ? null : Conversions.toText(value);
  }

  /** One of the allowed values, or null if the option is absent. */
  public @Nullable String optional(String name, String... allowed) {
    String value = text(name);
    return value == null ? null : among(name, value, allowed);
  }

  /** One of the allowed values, of which the first is the default. */
  public String choice(String name, String... allowed) {
    String value = optional(name, allowed);
    return value == null ? allowed[0] : value;
  }

  public String among(String name, String value, String... allowed) {
    for (String candidate : allowed) {
      if (candidate.equals(value)) {
        return candidate;
      }
    }
    throw notAllowed(name, value);
  }

  public JsException notAllowed(String name, String value) {
    return Errors.rangeError(
        "Value " + value + " out of range for " + owner + " options property " + name);
  }

  public int integer(String name, int least, int most, int fallback) {
    return integer(name, raw(name), least, most, fallback);
  }

  /** Converts an option that was read earlier. */
  public static int integer(String name, Object value, int least, int most, int fallback) {
    if (value == UNDEFINED) {
      return fallback;
    }
    double number = Conversions.toNumber(value);
    if (number >= least && number <= most) {
      return (int) number;
    }
    throw outOfRange(name);
  }

  public static JsException outOfRange(String name) {
    return Errors.rangeError(name + " value is out of range.");
  }

  /** Both matchers choose alike here, so the option is only checked. */
  public void checkLocaleMatcher() {
    choice("localeMatcher", "best fit", "lookup");
  }
}
