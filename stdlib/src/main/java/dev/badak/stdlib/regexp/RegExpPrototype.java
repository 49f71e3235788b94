package dev.badak.stdlib.regexp;

import static dev.badak.runtime.builtin.Builtin.Kind.GETTER;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.stdlib.family.Family;
import java.util.List;

/** ECMA-262 #sec-properties-of-the-regexp-prototype-object, but for those named by symbols. */
final class RegExpPrototype {
  /** The property behind each bit of {@link RegexFlags}, lowest first. */
  private static final List<String> FLAG_PROPERTIES =
      List.of(
          "hasIndices",
          "global",
          "ignoreCase",
          "multiline",
          "dotAll",
          "unicode",
          "unicodeSets",
          "sticky");

  private RegExpPrototype() {}

  /** ECMA-262 #sec-get-regexp.prototype.flags */
  @Builtin(name = "flags", kind = GETTER)
  static Object flags(Realm realm, Object self) {
    RegExpObject unmodified = RegExpObject.unmodified(realm, self);
    if (unmodified != null) {
      return unmodified.flags();
    }
    JsObject object = getterReceiver(self, "flags");
    int flags = 0;
    for (int i = 0; i < FLAG_PROPERTIES.size(); i++) {
      flags |= Conversions.toBoolean(object.get(FLAG_PROPERTIES.get(i))) ? 1 << i : 0;
    }
    return RegexFlags.format(flags);
  }

  @Builtin(name = "dotAll", kind = GETTER)
  static Object dotAll(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.DOT_ALL);
  }

  @Builtin(name = "global", kind = GETTER)
  static Object global(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.GLOBAL);
  }

  @Builtin(name = "hasIndices", kind = GETTER)
  static Object hasIndices(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.HAS_INDICES);
  }

  @Builtin(name = "ignoreCase", kind = GETTER)
  static Object ignoreCase(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.IGNORE_CASE);
  }

  @Builtin(name = "multiline", kind = GETTER)
  static Object multiline(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.MULTILINE);
  }

  @Builtin(name = "sticky", kind = GETTER)
  static Object sticky(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.STICKY);
  }

  @Builtin(name = "unicode", kind = GETTER)
  static Object unicode(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.UNICODE);
  }

  @Builtin(name = "unicodeSets", kind = GETTER)
  static Object unicodeSets(Realm realm, Object self) {
    return hasFlag(realm, self, RegexFlags.UNICODE_SETS);
  }

  /** ECMA-262 #sec-get-regexp.prototype.source */
  @Builtin(name = "source", kind = GETTER)
  static Object source(Realm realm, Object self) {
    if (self instanceof RegExpObject regexp) {
      return regexp.source();
    }
    requirePrototype(realm, self, "source");
    return Escapes.literalBody("");
  }

  /** ECMA-262 #sec-regexp.prototype.compile */
  @Builtin(name = "compile", length = 2)
  static Object compile(Realm realm, Object self, Object pattern, Object flags) {
    RegExpObject regexp = Family.receiver(self, RegExpObject.class, "RegExp.prototype.compile");
    if (regexp.subclassed || regexp.home.realm != realm) {
      throw Errors.typeError("Cannot recompile a RegExp of a subclass or of another realm");
    }
    if (!(pattern instanceof RegExpObject original)) {
      regexp.reinitialize(regexp.home.compile(pattern, flags));
    } else if (flags == UNDEFINED) {
      regexp.reinitialize(original.regex());
    } else {
      throw Errors.typeError("Cannot supply flags when constructing one RegExp from another");
    }
    return regexp;
  }

  /** ECMA-262 #sec-regexp.prototype.tostring */
  @Builtin(name = "toString")
  static Object toText(Realm realm, Object self) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.toString");
    Object source = Arithmetic.concat("/", Conversions.toText(object.get("source")));
    return Arithmetic.concat(source, Arithmetic.concat("/", RegExpExec.flagsOf(object)));
  }

  /** ECMA-262 #sec-regexp.prototype.test */
  @Builtin(name = "test", length = 1)
  static boolean test(Realm realm, Object self, Object value) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.test");
    Object string = Conversions.toStringValue(value);
    RegExpObject unmodified = RegExpObject.unmodified(realm, object);
    return unmodified != null
        ? RegExpExec.step(unmodified, Subject.of(string)) != null
        : RegExpExec.invoke(realm, object, string) != null;
  }

  /** ECMA-262 #sec-regexphasflag */
  private static Object hasFlag(Realm realm, Object self, int flag) {
    if (self instanceof RegExpObject regexp) {
      return regexp.regex().has(flag);
    }
    requirePrototype(realm, self, FLAG_PROPERTIES.get(Integer.numberOfTrailingZeros(flag)));
    return UNDEFINED;
  }

  /** The prototype is not a regular expression, yet the getters answer for it. */
  private static void requirePrototype(Realm realm, Object self, String property) {
    if (getterReceiver(self, property) != realm.intrinsic(Intrinsic.REGEXP_PROTOTYPE)) {
      throw Errors.typeError(
          "RegExp.prototype." + property + " getter called on non-RegExp object");
    }
  }

  private static JsObject getterReceiver(Object self, String property) {
    if (self instanceof JsObject object) {
      return object;
    }
    throw Errors.typeError(
        "RegExp.prototype." + property + " getter called on non-object " + Errors.describe(self));
  }
}
