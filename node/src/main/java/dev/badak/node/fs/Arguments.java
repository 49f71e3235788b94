package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_APPEND;
import static dev.badak.node.posix.Platform.O_CREAT;
import static dev.badak.node.posix.Platform.O_EXCL;
import static dev.badak.node.posix.Platform.O_RDONLY;
import static dev.badak.node.posix.Platform.O_RDWR;
import static dev.badak.node.posix.Platform.O_SYNC;
import static dev.badak.node.posix.Platform.O_TRUNC;
import static dev.badak.node.posix.Platform.O_WRONLY;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.date.JsDate;
import java.math.BigInteger;

/** The arguments of a call, without its callback, and the checks that several operations share. */
final class Arguments {
  private static final long MAX_UINT32 = 0xFFFF_FFFFL;

  final Realm realm;
  final Form form;
  final int count;
  private final Object[] values;

  Arguments(Realm realm, Form form, Object[] values, int count) {
    this.realm = realm;
    this.form = form;
    this.values = values;
    this.count = count;
  }

  Object get(int index) {
    return index < count ? values[index] : UNDEFINED;
  }

  /** The first argument. */
  FilePath path() {
    return path(0, "path");
  }

  FilePath path(int index, String role) {
    return FilePath.of(realm, role, get(index));
  }

  /** The first argument. */
  FileNumber descriptor() {
    int number = (int) NodeErrors.requireInteger("fd", get(0), 0, Integer.MAX_VALUE);
    Host host = Host.of(realm);
    return new FileNumber(host.invocation, host.descriptors(), number);
  }

  /** Where a string stands for an encoding. */
  FileOptions options(int index) {
    return new FileOptions(get(index));
  }

  /** A property of an options argument that is not itself checked. */
  Object option(int index, String key) {
    return get(index) instanceof JsObject options ? options.get(key) : UNDEFINED;
  }

  /** Permission bits: a number, or a string of octal digits. */
  static int mode(String role, Object value) {
    Object number = value;
    if (Strings.isString(value)) {
      if (!Strings.flat(value).matches("[0-7]+")) {
        throw NodeErrors.invalidValue(
            role, value, "must be a 32-bit unsigned integer or an octal string");
      }
      number = Numbers.box(new BigInteger(Strings.flat(value), 8).doubleValue());
    }
    return (int) NodeErrors.requireInteger(role, number, 0, MAX_UINT32);
  }

  static int mode(String role, Object value, int usual) {
    return Oddball.isNullish(value) ? usual : mode(role, value);
  }

  /** A user's or group's number, or -1 to leave it as it is. */
  long owner(int index, String role) {
    return NodeErrors.requireInteger(role, get(index), -1, MAX_UINT32);
  }

  /** The three bits that {@code access} and {@code copyFile} take. */
  static int bits(Object value) {
    if (Oddball.isNullish(value)) {
      return 0;
    } else if (!Numbers.isNumber(value)) {
      throw NodeErrors.typeError("ERR_INVALID_ARG_TYPE", "mode must be int32 or null/undefined");
    }
    double bits = Numbers.unbox(value);
    if (!(bits > -1 && bits < 8)) {
      throw NodeErrors.rangeError("ERR_OUT_OF_RANGE", "mode is out of range: >= 0 && <= 7");
    }
    return (int) bits;
  }

  /** The flags of {@code open}: a number, or letters such as {@code wx+}. */
  static int flags(Object value, int usual) {
    if (Oddball.isNullish(value)) {
      return usual;
    } else if (Numbers.isNumber(value)) {
      return (int) NodeErrors.requireInteger("flags", value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
    String text = Strings.isString(value) ? Strings.flat(value) : "";
    boolean isBoth = text.endsWith("+");
    int writing = O_CREAT | (isBoth ? O_RDWR : O_WRONLY);
    return switch (isBoth ? text.substring(0, text.length() - 1) : text) {
      case "r" -> isBoth ? O_RDWR : O_RDONLY;
      case "rs", "sr" -> (isBoth ? O_RDWR : O_RDONLY) | O_SYNC;
      case "w" -> writing | O_TRUNC;
      case "wx", "xw" -> writing | O_TRUNC | O_EXCL;
      case "a" -> writing | O_APPEND;
      case "ax", "xa" -> writing | O_APPEND | O_EXCL;
      case "as", "sa" -> writing | O_APPEND | O_SYNC;
      default -> throw NodeErrors.invalidValue("flags", value, "is invalid");
    };
  }

  /** A time in seconds since 1970. A negative number means now; a date may be earlier. */
  static double seconds(String role, Object value) {
    if (Strings.isString(value) && !Double.isNaN(Conversions.toNumber(value))) {
      return Conversions.toNumber(value);
    } else if (Numbers.isNumber(value) && Double.isFinite(Numbers.unbox(value))) {
      return Numbers.unbox(value) < 0 ? System.currentTimeMillis() / 1e3 : Numbers.unbox(value);
    } else if (value instanceof JsDate date) {
      return date.time() / 1e3;
    }
    throw NodeErrors.invalidType(role, "an instance of Date or a time in seconds", value);
  }

  /** False if the option is left out. */
  static boolean flag(String role, Object value) {
    return value != UNDEFINED && NodeErrors.requireBoolean(role, value);
  }
}
