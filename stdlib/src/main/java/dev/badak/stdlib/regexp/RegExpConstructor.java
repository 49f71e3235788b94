package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Strings;

/** ECMA-262 #sec-regexp-constructor */
final class RegExpConstructor {
  private RegExpConstructor() {}

  /** ECMA-262 #sec-regexp-pattern-flags */
  @Builtin(name = "RegExp", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object pattern, Object flags) {
    JsFunction intrinsic = realm.function(Intrinsic.REGEXP);
    boolean likeRegExp = RegExpObject.isRegExp(pattern);
    Object source = pattern;
    Object letters = flags;
    if (likeRegExp
        && newTarget == UNDEFINED
        && flags == UNDEFINED
        && ((JsObject) pattern).get("constructor") == intrinsic) {
      return pattern;
    } else if (pattern instanceof RegExpObject original) {
      source = original.regex().source();
      letters = flags == UNDEFINED ? original.flags() : flags;
    } else if (likeRegExp) {
      source = ((JsObject) pattern).get("source");
      letters = flags == UNDEFINED ? ((JsObject) pattern).get("flags") : flags;
    }
    if (newTarget instanceof JsFunction subclass && subclass != intrinsic) {
      Shape shape = RegExpObject.shapeUnder(subclass.prototypeFor(Intrinsic.REGEXP_PROTOTYPE));
      RegExpRealm home = RegExpRealm.of(realm);
      return new RegExpObject(home, shape, home.compile(source, letters), true);
    }
    return RegExpObject.create(realm, source, letters);
  }

  /** ECMA-262 #sec-regexp.escape */
  @Builtin(name = "escape", length = 1, pure = true)
  static Object escape(Realm realm, Object self, Object text) {
    if (!Strings.isString(text)) {
      throw Errors.typeError("input argument must be a string");
    }
    StringBuilder quoted = Escapes.quote(Strings.flat(text));
    Errors.checkStringLength(quoted.length());
    return quoted.toString();
  }
}
