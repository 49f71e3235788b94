package dev.badak.stdlib.function;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-function-objects */
public final class FunctionFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case FUNCTION -> DynamicFunctionsTable.plain(realm);
      case FUNCTION_PROTOTYPE ->
          new BuiltinFunction(realm, new Empty(), realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE));
      case FUNCTION_CALL -> FunctionPrototypeTable.call(realm);
      case FUNCTION_APPLY -> FunctionPrototypeTable.apply(realm);
      case FUNCTION_HAS_INSTANCE -> FunctionPrototypeTable.hasInstance(realm);
      default -> {
        JsObject thrower = FunctionPrototypeTable.throwTypeError(realm);
        thrower.restrict(Attributes.CONFIGURABLE);
        yield thrower;
      }
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    if (intrinsic == Intrinsic.FUNCTION) {
      Family.putPrototype(realm, object, Intrinsic.FUNCTION_PROTOTYPE);
    } else if (intrinsic == Intrinsic.FUNCTION_PROTOTYPE) {
      Family.putConstructor(realm, object, Intrinsic.FUNCTION);
      object.put("apply", realm.intrinsic(Intrinsic.FUNCTION_APPLY), Attributes.HIDDEN);
      object.put("call", realm.intrinsic(Intrinsic.FUNCTION_CALL), Attributes.HIDDEN);
      FunctionPrototypeTable.install(realm, object);
      JsFunction thrower = realm.function(Intrinsic.THROW_TYPE_ERROR);
      Accessor restricted = new Accessor(thrower, thrower);
      object.put("arguments", restricted, Attributes.CONFIGURABLE);
      object.put("caller", restricted, Attributes.CONFIGURABLE);
      object.put(
          Symbol.HAS_INSTANCE, realm.intrinsic(Intrinsic.FUNCTION_HAS_INSTANCE), Attributes.NONE);
    }
  }

  /** What calling {@code Function.prototype} does. */
  private static final class Empty extends Code {
    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      return UNDEFINED;
    }
  }
}
