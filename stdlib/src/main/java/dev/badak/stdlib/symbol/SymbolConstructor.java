package dev.badak.stdlib.symbol;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-symbol-constructor */
final class SymbolConstructor {
  private SymbolConstructor() {}

  /** ECMA-262 #sec-symbol-description */
  @Builtin(name = "Symbol", kind = Builtin.Kind.CONSTRUCTOR)
  static Symbol construct(Realm realm, Object newTarget, Object description) {
    if (newTarget != UNDEFINED) {
      throw Errors.typeError("Symbol is not a constructor");
    }
    return new Symbol(description == UNDEFINED ? null : Conversions.toText(description));
  }

  /** ECMA-262 #sec-symbol.for */
  @Builtin(name = "for", length = 1)
  static Symbol forKey(Realm realm, Object self, Object key) {
    return realm.agent.symbolFor(Conversions.toText(key));
  }

  /** ECMA-262 #sec-symbol.keyfor */
  @Builtin(name = "keyFor", length = 1)
  static Object keyFor(Realm realm, Object self, Object value) {
    if (!(value instanceof Symbol symbol)) {
      throw Errors.typeError(Errors.describe(value) + " is not a symbol");
    }
    String key = symbol.description();
    return key != null && realm.agent.symbols.get(key) == symbol ? key : UNDEFINED;
  }
}
