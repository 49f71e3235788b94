package dev.badak.stdlib.bool;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-boolean-objects */
public final class BooleanFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return intrinsic == Intrinsic.BOOLEAN
        ? BooleanFamilyTable.construct(realm)
        : new PrimitiveWrapper(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), false);
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.BOOLEAN) {
      Family.putPrototype(realm, object, Intrinsic.BOOLEAN_PROTOTYPE);
    } else {
      Family.putConstructor(realm, object, Intrinsic.BOOLEAN);
      BooleanFamilyTable.install(realm, object);
    }
  }

  /** ECMA-262 #sec-boolean-constructor-boolean-value */
  @Builtin(name = "Boolean", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object value) {
    Boolean truth = Conversions.toBoolean(value);
    return newTarget instanceof JsFunction type
        ? new PrimitiveWrapper(type.prototypeFor(Intrinsic.BOOLEAN_PROTOTYPE), truth)
        : truth;
  }

  /** ECMA-262 #sec-boolean.prototype.tostring */
  @Builtin(name = "toString", pure = true)
  static String toText(Realm realm, Object self) {
    return String.valueOf(unwrap(self, "toString"));
  }

  /** ECMA-262 #sec-boolean.prototype.valueof */
  @Builtin(name = "valueOf", pure = true)
  static boolean valueOf(Realm realm, Object self) {
    return unwrap(self, "valueOf");
  }

  private static boolean unwrap(Object self, String method) {
    if ((self instanceof PrimitiveWrapper wrapper ? wrapper.value() : self)
        instanceof Boolean truth) {
      return truth;
    }
    throw Errors.typeError("Boolean.prototype." + method + " requires that 'this' be a Boolean");
  }
}
