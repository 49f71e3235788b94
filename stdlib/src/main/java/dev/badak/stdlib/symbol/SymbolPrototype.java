package dev.badak.stdlib.symbol;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;

/** ECMA-262 #sec-properties-of-the-symbol-prototype-object */
final class SymbolPrototype {
  private SymbolPrototype() {}

  /** ECMA-262 #sec-symbol.prototype.tostring */
  @Builtin(name = "toString", pure = true)
  static String toText(Realm realm, Object self) {
    return unwrap(self, ".toString").toString();
  }

  /** ECMA-262 #sec-symbol.prototype.valueof */
  @Builtin(name = "valueOf", pure = true)
  static Symbol valueOf(Realm realm, Object self) {
    return unwrap(self, ".valueOf");
  }

  /** ECMA-262 #sec-symbol.prototype.description */
  @Builtin(name = "description", kind = Builtin.Kind.GETTER, pure = true)
  static Object description(Realm realm, Object self) {
    String description = unwrap(self, ".description").description();
    return description == null ? UNDEFINED : description;
  }

  /** ECMA-262 #sec-symbol.prototype-%symbol.toprimitive% */
  @Builtin(name = "@@toPrimitive", length = 1, attributes = Attributes.CONFIGURABLE, pure = true)
  static Symbol toPrimitive(Realm realm, Object self) {
    return unwrap(self, " [ @@toPrimitive ]");
  }

  private static Symbol unwrap(Object self, String member) {
    if ((self instanceof PrimitiveWrapper wrapper ? wrapper.value() : self)
        instanceof Symbol symbol) {
      return symbol;
    }
    throw Errors.typeError("Symbol.prototype" + member + " requires that 'this' be a Symbol");
  }
}
