package dev.badak.stdlib.regexp;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-regexp-string-iterator-objects */
final class RegExpStringIterator extends NativeIterator {
  private final Realm realm;
  private final JsObject matcher;
  private final Object string;
  private final boolean global;
  private final boolean unicode;
  private boolean done;

  RegExpStringIterator(Realm realm, JsObject matcher, Object string, String flags) {
    super(
        realm.intrinsic(Intrinsic.REGEXP_STRING_ITERATOR_PROTOTYPE),
        realm.function(Intrinsic.REGEXP_STRING_ITERATOR_NEXT));
    this.realm = realm;
    this.matcher = matcher;
    this.string = string;
    global = flags.contains("g");
    unicode = RegExpExec.isUnicode(flags);
  }

  /** ECMA-262 #sec-%regexpstringiteratorprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object next(Realm realm, Object self) {
    RegExpStringIterator iterator =
        Family.receiver(self, RegExpStringIterator.class, "%RegExpStringIterator%.prototype.next");
    return Iteration.resultOfStep(realm, iterator.step());
  }

  @Override
  public @Nullable Object step() {
    JsObject result = done ? null : RegExpExec.invoke(realm, matcher, string);
    if (result == null || !global) {
      done = true;
    } else {
      RegExpExec.advanceIfEmpty(matcher, Conversions.toStringValue(result.get(0)), string, unicode);
    }
    return result;
  }
}
