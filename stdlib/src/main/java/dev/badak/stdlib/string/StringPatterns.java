package dev.badak.stdlib.string;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.GrowingText;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.regexp.RegExpMatch;
import dev.badak.stdlib.regexp.RegExpObject;
import dev.badak.stdlib.regexp.RegExpReplace;
import dev.badak.stdlib.regexp.RegExpSplit;
import dev.badak.stdlib.regexp.Substitution;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code String.prototype} that hand their work to a pattern object if they are
 * given one. For an unmodified regular expression they skip looking up the method.
 */
final class StringPatterns {
  private StringPatterns() {}

  /** ECMA-262 #sec-string.prototype.match */
  @Builtin(name = "match", length = 1)
  static Object match(Realm realm, Object self, Object pattern) {
    Operands.coercible(self, "match");
    return RegExpObject.unmodified(realm, pattern) != null
        ? RegExpMatch.match(realm, pattern, self)
        : delegate(realm, self, pattern, Symbol.MATCH, "");
  }

  /** ECMA-262 #sec-string.prototype.matchall */
  @Builtin(name = "matchAll", length = 1)
  static Object matchAll(Realm realm, Object self, Object pattern) {
    Operands.coercible(self, "matchAll");
    requireGlobal(realm, pattern, "matchAll");
    return delegate(realm, self, pattern, Symbol.MATCH_ALL, "g");
  }

  /** ECMA-262 #sec-string.prototype.search */
  @Builtin(name = "search", length = 1)
  static Object search(Realm realm, Object self, Object pattern) {
    Operands.coercible(self, "search");
    return RegExpObject.unmodified(realm, pattern) != null
        ? RegExpMatch.search(realm, pattern, self)
        : delegate(realm, self, pattern, Symbol.SEARCH, "");
  }

  /** ECMA-262 #sec-string.prototype.replace */
  @Builtin(name = "replace", length = 2)
  static Object replace(Realm realm, Object self, Object pattern, Object replacement) {
    Operands.coercible(self, "replace");
    if (RegExpObject.unmodified(realm, pattern) != null) {
      return RegExpReplace.replace(realm, pattern, self, replacement);
    }
    JsFunction method = methodOf(realm, pattern, Symbol.REPLACE);
    if (method != null) {
      return method.call(pattern, self, replacement);
    }
    Object string = Conversions.toStringValue(self);
    String sought = Conversions.toText(pattern);
    Object replacer = Substitution.toReplacer(replacement);
    int at = StringSearch.find(string, sought, 0);
    return at < 0
        ? string
        : Substitution.splice(
            string, at, at + sought.length(), substitute(replacer, string, sought, at));
  }

  /** ECMA-262 #sec-string.prototype.replaceall */
  @Builtin(name = "replaceAll", length = 2)
  static Object replaceAll(Realm realm, Object self, Object pattern, Object replacement) {
    Operands.coercible(self, "replaceAll");
    requireGlobal(realm, pattern, "replaceAll");
    JsFunction method = methodOf(realm, pattern, Symbol.REPLACE);
    if (method != null) {
      return method.call(pattern, self, replacement);
    }
    String text = Conversions.toText(self);
    String sought = Conversions.toText(pattern);
    Object replacer = Substitution.toReplacer(replacement);
    int at = StringSearch.find(text, sought, 0);
    if (at < 0) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    int copied = 0;
    while (at >= 0) {
      GrowingText.append(out, text, copied, at);
      GrowingText.append(out, substitute(replacer, text, sought, at));
      copied = at + sought.length();
      int from = Math.max(copied, at + 1);
      at = from > text.length() ? -1 : StringSearch.find(text, sought, from);
    }
    return GrowingText.append(out, text, copied, text.length()).toString();
  }

  private static String substitute(Object replacer, Object string, String matched, int at) {
    return Substitution.isVerbatim(replacer)
        ? (String) replacer
        : Substitution.apply(replacer, string, at, new Object[] {matched}, UNDEFINED);
  }

  /** ECMA-262 #sec-string.prototype.split */
  @Builtin(name = "split", length = 2)
  static Object split(Realm realm, Object self, Object separator, Object limit) {
    Operands.coercible(self, "split");
    if (RegExpObject.unmodified(realm, separator) != null) {
      return RegExpSplit.split(realm, separator, self, limit);
    }
    JsFunction method = methodOf(realm, separator, Symbol.SPLIT);
    if (method != null) {
      return method.call(separator, self, limit);
    }
    Object string = Conversions.toStringValue(self);
    long most = RegExpSplit.toLimit(limit);
    String sought = Conversions.toText(separator);
    if (sought.isEmpty()) {
      Object[] units = new Object[(int) Math.min(Strings.length(string), most)];
      String text = Strings.flat(string);
      for (int i = 0; i < units.length; i++) {
        units[i] = Strings.of(text.charAt(i));
      }
      return new JsArray(realm.arrayShape(), units, units.length);
    }
    List<Object> pieces = new ArrayList<>();
    for (int start = 0; pieces.size() < most; ) {
      int at = separator == UNDEFINED ? -1 : StringSearch.find(string, sought, start);
      pieces.add(Strings.slice(string, start, at < 0 ? Strings.length(string) : at));
      if (at < 0) {
        break;
      }
      start = at + sought.length();
    }
    return JsArray.copyOf(realm, pieces);
  }

  /** Calls the pattern's own method, or that of a regular expression made from the pattern. */
  private static Object delegate(
      Realm realm, Object self, Object pattern, Symbol name, String flags) {
    JsFunction method = methodOf(realm, pattern, name);
    if (method != null) {
      return method.call(pattern, self);
    }
    Object string = Conversions.toStringValue(self);
    return Access.invoke(realm, RegExpObject.create(realm, pattern, flags), name, string);
  }

  /** A primitive's prototype has no say in these methods. */
  private static @Nullable JsFunction methodOf(Realm realm, Object pattern, Symbol name) {
    return pattern instanceof JsObject ? Access.getMethod(realm, pattern, name) : null;
  }

  private static void requireGlobal(Realm realm, Object pattern, String method) {
    if (RegExpObject.isRegExp(pattern)) {
      Object flags = Operands.coercible(Access.get(realm, pattern, "flags"), method);
      if (!Conversions.toText(flags).contains("g")) {
        throw Errors.typeError(
            "String.prototype." + method + " called with a non-global RegExp argument");
      }
    }
  }
}
