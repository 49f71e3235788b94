package dev.badak.stdlib.function;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** The constructors of generator and async functions, and the prototypes of such functions. */
public final class FunctionKindFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case GENERATOR_FUNCTION -> subclass(realm, DynamicFunctionsTable.generator(realm));
      case ASYNC_FUNCTION -> subclass(realm, DynamicFunctionsTable.async(realm));
      case ASYNC_GENERATOR_FUNCTION -> subclass(realm, DynamicFunctionsTable.asyncGenerator(realm));
      default -> Family.inheriting(realm, Intrinsic.FUNCTION_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case GENERATOR_FUNCTION ->
          Family.putPrototype(realm, object, Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
      case ASYNC_FUNCTION -> Family.putPrototype(realm, object, Intrinsic.ASYNC_FUNCTION_PROTOTYPE);
      case ASYNC_GENERATOR_FUNCTION ->
          Family.putPrototype(realm, object, Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
      case GENERATOR_FUNCTION_PROTOTYPE -> {
        link(realm, object, "prototype", Intrinsic.GENERATOR_PROTOTYPE);
        link(realm, object, "constructor", Intrinsic.GENERATOR_FUNCTION);
        Family.putTag(object, "GeneratorFunction");
      }
      case ASYNC_GENERATOR_FUNCTION_PROTOTYPE -> {
        link(realm, object, "prototype", Intrinsic.ASYNC_GENERATOR_PROTOTYPE);
        link(realm, object, "constructor", Intrinsic.ASYNC_GENERATOR_FUNCTION);
        Family.putTag(object, "AsyncGeneratorFunction");
      }
      default -> {
        link(realm, object, "constructor", Intrinsic.ASYNC_FUNCTION);
        Family.putTag(object, "AsyncFunction");
      }
    }
  }

  private static JsObject subclass(Realm realm, JsObject constructor) {
    constructor.setPrototypeOf(realm.intrinsic(Intrinsic.FUNCTION));
    return constructor;
  }

  private static void link(Realm realm, JsObject object, String key, Intrinsic value) {
    object.put(key, realm.intrinsic(value), Attributes.CONFIGURABLE);
  }
}
