package dev.badak.stdlib.string;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regexp.RegExpObject;

/** The methods of {@code String.prototype} that look for one string in another. */
final class StringSearch {
  private static final int SHORT = 32;

  /** The comparisons of characters between two polls. */
  private static final int MOST_WORK = 1 << 24;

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
      return findBackwards(realm, text, sought, last);
    }
    // Copies ever more of a lazy string's end, rather than all of it.
    int end = Math.min(last + sought.length(), length);
    for (long reach = (long) SHORT + sought.length(); ; reach *= 8) {
      int start = (int) Math.max(last - reach, 0);
      String part = Strings.flat(Strings.slice(string, start, end));
      int found = findBackwards(realm, part, sought, last - start);
      if (found >= 0 || start == 0) {
        return start + found;
      }
    }
  }

  private static int findBackwards(Realm realm, String text, String sought, int from) {
    int start = from;

    if (!isCostly(start, sought)) {
      return text.lastIndexOf(sought, start);
    }
    while (start >= 0 && !text.startsWith(sought, start)) {
      realm.agent.interrupts.poll();
      start--;
    }
    return start;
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
        isCostly(end - offset - from, sought)
            ? findInSteps(base, sought, offset + from, end)
            : sought.length() == 1
                ? base.indexOf(sought.charAt(0), offset + from, end)
                : base.indexOf(sought, offset + from, end);
    return found < 0 ? -1 : found - offset;
  }

  /** The JDK's search may compare all of what is sought at every place, and does not poll. */
  private static boolean isCostly(int places, String sought) {
    return sought.length() > SHORT && (long) places * sought.length() > MOST_WORK;
  }

  private static int findInSteps(String text, String sought, int from, int end) {
    int step = Math.max(1, MOST_WORK / sought.length());
    int found = -1;
    for (int start = from; found < 0 && start + sought.length() <= end; start += step) {
      Agent.current().interrupts.poll();
      found = text.indexOf(sought, start, Math.min(end, start + step + sought.length()));
    }
    return found;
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
