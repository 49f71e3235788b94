package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.math.BigInteger;

/** The arguments of {@code console.log} as one text. A string that comes first is a template. */
public final class Format {
  private static final String SPECIFIERS = "sdifjoOc";

  private Format() {}

  public static String format(Realm realm, Object... arguments) {
    return withOptions(realm, InspectOptions.current(realm), arguments);
  }

  public static String withOptions(Realm realm, InspectOptions options, Object[] arguments) {
    if (arguments.length == 1) {
      return plain(realm, options, arguments[0]);
    }
    StringBuilder text = new StringBuilder();
    int next = 0;
    if (arguments.length > 0 && Strings.isString(arguments[0])) {
      next = fill(realm, options, Strings.flat(arguments[0]), arguments, text);
    }
    for (; next < arguments.length; next++) {
      text.append(next == 0 ? "" : " ").append(plain(realm, options, arguments[next]));
    }
    return text.toString();
  }

  /** Returns the index of the first argument that the template did not use. */
  private static int fill(
      Realm realm,
      InspectOptions options,
      String template,
      Object[] arguments,
      StringBuilder text) {
    int next = 1;
    int copied = 0;
    for (int at = template.indexOf('%');
        at >= 0 && at < template.length() - 1;
        at = template.indexOf('%', at + 2)) {
      char letter = template.charAt(at + 1);
      if (letter == '%' || (next < arguments.length && SPECIFIERS.indexOf(letter) >= 0)) {
        text.append(template, copied, at);
        text.append(letter == '%' ? "%" : convert(realm, options, letter, arguments[next++]));
        copied = at + 2;
      }
    }
    text.append(template, copied, template.length());
    return next;
  }

  private static String plain(Realm realm, InspectOptions options, Object value) {
    if (Strings.isString(value)) {
      return Strings.flat(value);
    }
    return value instanceof JsObject || options.colors || options.stylize != null
        ? Inspector.inspect(realm, value, options)
        : Literals.ofNonString(value, options.numericSeparator);
  }

  private static String convert(Realm realm, InspectOptions options, char letter, Object value) {
    return switch (letter) {
      case 's' -> asString(realm, options, value);
      case 'd', 'i', 'f' ->
          Literals.ofNonString(asNumber(realm, letter, value), options.numericSeparator);
      case 'j' -> asJson(realm, value);
      case 'o' ->
          Inspector.inspect(
              realm, value, options.withDepth(4).with("showHidden", true).with("showProxy", true));
      case 'O' -> Inspector.inspect(realm, value, options);
      default -> "";
    };
  }

  private static String asString(Realm realm, InspectOptions options, Object value) {
    if (!(value instanceof JsObject object)) {
      return plain(realm, options.withColors(false), value);
    }
    return object instanceof JsFunction
            || hasOwnConversion(object, "toString")
            || hasOwnConversion(object, Symbol.TO_PRIMITIVE)
        ? Conversions.toText(object)
        : Inspector.inspect(
            realm, object, options.withDepth(0).withColors(false).with("compact", 3));
  }

  /** Whether the object has the method from somewhere other than the language itself. */
  private static boolean hasOwnConversion(JsObject object, Object key) {
    if (object instanceof ProxyObject proxy) {
      JsObject target = proxy.target();
      return target != null && hasOwnConversion(target, key);
    }
    for (JsObject link = object; link != null; link = link.getPrototypeOf()) {
      Object method = link.ownStored(key);
      if (method != null) {
        return method instanceof JsFunction && !TypeName.isStandardPrototype(link);
      }
    }
    return false;
  }

  private static Object asNumber(Realm realm, char letter, Object value) {
    if (value instanceof Symbol) {
      return Double.NaN;
    } else if (value instanceof BigInteger && letter != 'f') {
      return value;
    }
    Intrinsic parser =
        letter == 'd'
            ? Intrinsic.NUMBER
            : letter == 'i' ? Intrinsic.PARSE_INT : Intrinsic.PARSE_FLOAT;
    return realm.function(parser).call(UNDEFINED, value);
  }

  private static String asJson(Realm realm, Object value) {
    try {
      return Conversions.toText(
          Access.invoke(realm, realm.intrinsic(Intrinsic.JSON), "stringify", value));
    } catch (JsException failure) {
      if (String.valueOf(failure.getMessage()).startsWith("TypeError: Converting circular")) {
        return "[Circular]";
      }
      throw failure;
    }
  }
}
