package dev.badak.stdlib.generator;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-control-abstraction-objects: the prototypes of what can be iterated lazily. */
public final class GeneratorFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case GENERATOR_NEXT -> GeneratorPrototypeTable.next(realm);
      case GENERATOR_PROTOTYPE -> Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
      case ASYNC_ITERATOR_PROTOTYPE -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
      default -> Family.inheriting(realm, Intrinsic.ASYNC_ITERATOR_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case GENERATOR_PROTOTYPE -> {
        putConstructor(realm, object, Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
        object.put("next", realm.intrinsic(Intrinsic.GENERATOR_NEXT), Attributes.HIDDEN);
        GeneratorPrototypeTable.install(realm, object);
        Family.putTag(object, "Generator");
      }
      case ASYNC_GENERATOR_PROTOTYPE -> {
        putConstructor(realm, object, Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
        AsyncGeneratorPrototypeTable.install(realm, object);
        Family.putTag(object, "AsyncGenerator");
      }
      case ASYNC_ITERATOR_PROTOTYPE -> AsyncIteratorPrototypeTable.install(realm, object);
      case ASYNC_FROM_SYNC_ITERATOR_PROTOTYPE ->
          AsyncFromSyncIteratorPrototypeTable.install(realm, object);
      default -> {}
    }
  }

  /** Unlike other prototypes' constructors, these are read-only. */
  private static void putConstructor(Realm realm, JsObject prototype, Intrinsic constructor) {
    prototype.put("constructor", realm.intrinsic(constructor), Attributes.CONFIGURABLE);
  }
}
