package dev.badak.stdlib.symbol;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-symbol-objects */
public final class SymbolFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.SYMBOL
        ? SymbolConstructorTable.construct(realm)
        : Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.SYMBOL) {
      Family.putPrototype(realm, object, Intrinsic.SYMBOL_PROTOTYPE);
      SymbolConstructorTable.install(realm, object);
      for (Symbol symbol : Symbol.WELL_KNOWN) {
        String name = requireNonNull(symbol.description()).substring("Symbol.".length());
        object.put(name.intern(), symbol, Attributes.NONE);
      }
    } else {
      Family.putConstructor(realm, object, Intrinsic.SYMBOL);
      Family.putTag(object, "Symbol");
      SymbolPrototypeTable.install(realm, object);
    }
  }
}
