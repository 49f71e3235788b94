package dev.badak.stdlib.string;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.LinearSearch;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regexp.RegExpObject;

/** The methods of {@code String.prototype} that look for one string in another. */
final class StringSearch {
  private static final int SHORT = 32;

  private StringSearch() {}

  /** ECMA-262 #sec-string.prototype.indexof */
  @Builtin(name = "indexOf", length = 1, pure = true)
  static int indexOf(Realm realm, Object self, Object search, Object position) {
    Object string = Operands.string(self, "indexOf");
    String sought = Conversions.toText(search);
    return find(string, sought, Operands.position(position, Strings.length(string), 0));
  }

  /** ECMA-262 #sec-string.prototype.lastindexof */
  @Builtin(name = "lastIndexOf", length = 1, pure = true)
  static int lastIndexOf(Realm realm, Object self, Object search, Object position) {
    Object string = Operands.string(self, "lastIndexOf");
    String sought = Conversions.toText(search);
    double from = Conversions.toNumber(position);
    int length = Strings.length(string);
    int last = Double.isNaN(from) ? length : Math.clamp((int) from, 0, length);
    if (string instanceof String text) {
      return findBackwards(text, sought, last);
    }
    // Copies ever more of a lazy string's end, rather than all of it.
    int end = Math.min(last + sought.length(), length);
    for (long reach = (long) SHORT + sought.length(); ; reach *= 8) {
      int start = (int) Math.max(last - reach, 0);
      String part = Strings.flat(Strings.slice(string, start, end));
      int found = findBackwards(part, sought, last - start);
      if (found >= 0 || start == 0) {
        return start + found;
      }
    }
  }

  private static int findBackwards(String text, String sought, int from) {
    return sought.length() > SHORT
        ? findLong(text, sought, Math.min(from, text.length() - sought.length()), 0, -1)
        : text.lastIndexOf(sought, from);
  }

  /** ECMA-262 #sec-string.prototype.includes */
  @Builtin(name = "includes", length = 1, pure = true)
  static boolean includes(Realm realm, Object self, Object search, Object position) {
    Object string = Operands.string(self, "includes");
    String sought = plainText(search, "includes");
    return find(string, sought, Operands.position(position, Strings.length(string), 0)) >= 0;
  }

  /** ECMA-262 #sec-string.prototype.startswith */
  @Builtin(name = "startsWith", length = 1, pure = true)
  static boolean startsWith(Realm realm, Object self, Object search, Object position) {
    Object string = Operands.string(self, "startsWith");
    String sought = plainText(search, "startsWith");
    return occursAt(string, sought, Operands.position(position, Strings.length(string), 0));
  }

  /** ECMA-262 #sec-string.prototype.endswith */
  @Builtin(name = "endsWith", length = 1, pure = true)
  static boolean endsWith(Realm realm, Object self, Object search, Object position) {
    Object string = Operands.string(self, "endsWith");
    String sought = plainText(search, "endsWith");
    int length = Strings.length(string);
    return occursAt(string, sought, Operands.position(position, length, length) - sought.length());
  }

  /** ECMA-262 #sec-stringindexof, for a {@code from} that lies within the string. */
  static int find(Object string, String sought, int from) {
    if (from > 0 && !Strings.hasBase(string)) {
      int inRest = find(Strings.slice(string, from, Strings.length(string)), sought, 0);
      return inRest < 0 ? -1 : from + inRest;
    }
    String base = Strings.base(string);
    int offset = Strings.offset(string);
    int end = offset + Strings.length(string);
    int found =
        sought.length() > SHORT
            ? findLong(base, sought, offset + from, end - sought.length(), 1)
            : sought.length() == 1
                ? base.indexOf(sought.charAt(0), offset + from, end)
                : base.indexOf(sought, offset + from, end);
    return found < 0 ? -1 : found - offset;
  }

  /** The JDK's search may compare all of what is sought at every place, so it gets only a part. */
  private static int findLong(String text, String sought, int first, int last, int step) {
    String head = sought.substring(0, SHORT);
    for (int at = first, misses = 0; step > 0 ? at <= last : at >= last; at += step) {
      at = step > 0 ? text.indexOf(head, at, last + SHORT) : text.lastIndexOf(head, at);
      if (at < 0 || text.startsWith(sought, at)) {
        return at;
      } else if (LinearSearch.isDue(++misses, sought.length(), Math.abs(at - first))) {
        return LinearSearch.find(text::charAt, sought::charAt, sought.length(), at, last, step);
      }
    }
    return -1;
  }

  private static boolean occursAt(Object string, String sought, int index) {
    if (index < 0 || sought.length() > Strings.length(string) - index) {
      return false;
    }
    return Strings.hasBase(string)
        ? Strings.base(string).startsWith(sought, Strings.offset(string) + index)
        : Strings.equal(Strings.slice(string, index, index + sought.length()), sought);
  }

  private static String plainText(Object search, String method) {
    if (RegExpObject.isRegExp(search)) {
      throw Errors.typeError(
          "First argument to String.prototype." + method + " must not be a regular expression");
    }
    return Conversions.toText(search);
  }
}
