package dev.badak.stdlib.weak;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** {@code WeakMap}, {@code WeakSet}, {@code WeakRef} and {@code FinalizationRegistry}. */
public final class WeakFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case WEAK_MAP -> JsWeakMapTable.construct(realm);
      case WEAK_SET -> JsWeakSetTable.construct(realm);
      case WEAK_REF -> JsWeakRefTable.construct(realm);
      case FINALIZATION_REGISTRY -> JsFinalizationRegistryTable.construct(realm);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case WEAK_MAP -> Family.putPrototype(realm, object, Intrinsic.WEAK_MAP_PROTOTYPE);
      case WEAK_SET -> Family.putPrototype(realm, object, Intrinsic.WEAK_SET_PROTOTYPE);
      case WEAK_REF -> Family.putPrototype(realm, object, Intrinsic.WEAK_REF_PROTOTYPE);
      case FINALIZATION_REGISTRY ->
          Family.putPrototype(realm, object, Intrinsic.FINALIZATION_REGISTRY_PROTOTYPE);
      case WEAK_MAP_PROTOTYPE -> {
        identify(realm, object, Intrinsic.WEAK_MAP);
        JsWeakMapTable.install(realm, object);
      }
      case WEAK_SET_PROTOTYPE -> {
        identify(realm, object, Intrinsic.WEAK_SET);
        JsWeakSetTable.install(realm, object);
      }
      case WEAK_REF_PROTOTYPE -> {
        identify(realm, object, Intrinsic.WEAK_REF);
        JsWeakRefTable.install(realm, object);
      }
      case FINALIZATION_REGISTRY_PROTOTYPE -> {
        identify(realm, object, Intrinsic.FINALIZATION_REGISTRY);
        JsFinalizationRegistryTable.install(realm, object);
      }
      default -> throw new IllegalArgumentException(intrinsic.name());
    }
  }

  private static void identify(Realm realm, JsObject prototype, Intrinsic constructor) {
    Family.putConstructor(realm, prototype, constructor);
    Family.putTag(prototype, requireNonNull(constructor.globalName()));
  }
}
