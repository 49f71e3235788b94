package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;

/** The {@code alphabet} and {@code lastChunkHandling} that a script asks for. */
record Base64Options(boolean urlSafe, boolean strict, boolean stopsBeforePartial) {
  static Base64Options forDecoding(Object options) {
    boolean urlSafe = isUrlSafe(options);
    String last = choice(options, "lastChunkHandling", "loose", "strict", "stop-before-partial");
    return new Base64Options(urlSafe, last.equals("strict"), last.equals("stop-before-partial"));
  }

  static boolean isUrlSafe(Object options) {
    return choice(options, "alphabet", "base64", "base64url").equals("base64url");
  }

  static Object get(Object options, String name) {
    if (options instanceof JsObject object) {
      return object.get(name);
    } else if (options != UNDEFINED) {
      throw Errors.typeError("options must be an object");
    }
    return UNDEFINED;
  }

  /** The first of the allowed strings is the default. */
  private static String choice(Object options, String name, String... allowed) {
    Object value = get(options, name);
    if (value == UNDEFINED) {
      return allowed[0];
    } else if (Strings.isString(value) && Arrays.asList(allowed).contains(Strings.flat(value))) {
      return Strings.flat(value);
    }
    throw Errors.typeError("invalid option " + Errors.describe(value));
  }
}
