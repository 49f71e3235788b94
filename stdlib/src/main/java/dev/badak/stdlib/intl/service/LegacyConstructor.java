package dev.badak.stdlib.intl.service;

import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;

/**
 * ECMA-402 #legacy-constructor. {@code Intl.NumberFormat.call(object)} once made the object itself
 * a formatter. For code that still inherits that way, the object gets a formatter under a symbol.
 */
public final class LegacyConstructor extends Code {
  private record Fallback(Symbol symbol) {}

  private final JsFunction modern;

  private LegacyConstructor(JsFunction modern) {
    this.modern = modern;
  }

  public static JsFunction around(JsFunction modern, String name) {
    return new BuiltinFunction(modern.realm, new LegacyConstructor(modern), name, 0, true);
  }

  @Override
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    return modern.code.construct(modern, newTarget, arguments);
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    JsObject formatter = construct(callee, callee, arguments);
    if (self instanceof JsObject heir && callee.isInstance(heir)) {
      Access.define(heir, symbol(callee.realm), Descriptor.data(formatter, Attributes.NONE));
      return heir;
    }
    return formatter;
  }

  /** The formatter that a method's receiver is, or holds. */
  public static <T> T unwrap(
      Realm realm, Object self, Class<T> type, Intrinsic constructor, String method) {
    Object formatter =
        !type.isInstance(self)
                && self instanceof JsObject heir
                && realm.function(constructor).isInstance(heir)
            ? heir.get(symbol(realm))
            : self;
    return Family.receiver(formatter, type, method);
  }

  private static Symbol symbol(Realm realm) {
    Fallback fallback = realm.attachment(Fallback.class);
    if (fallback == null) {
      fallback =
          realm.attach(Fallback.class, new Fallback(new Symbol("IntlLegacyConstructedSymbol")));
    }
    return fallback.symbol;
  }
}
