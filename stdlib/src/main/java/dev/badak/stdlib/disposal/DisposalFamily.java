package dev.badak.stdlib.disposal;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-disposablestack-objects and #sec-asyncdisposablestack-objects */
public final class DisposalFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case DISPOSABLE_STACK -> DisposableStackTable.construct(realm);
      case ASYNC_DISPOSABLE_STACK -> AsyncDisposableStackTable.construct(realm);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case DISPOSABLE_STACK ->
          Family.putPrototype(realm, object, Intrinsic.DISPOSABLE_STACK_PROTOTYPE);
      case ASYNC_DISPOSABLE_STACK ->
          Family.putPrototype(realm, object, Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE);
      case DISPOSABLE_STACK_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.DISPOSABLE_STACK);
        DisposableStackTable.install(realm, object);
        Family.putTag(object, "DisposableStack");
      }
      default -> {
        Family.putConstructor(realm, object, Intrinsic.ASYNC_DISPOSABLE_STACK);
        AsyncDisposableStackTable.install(realm, object);
        Family.putTag(object, "AsyncDisposableStack");
      }
    }
  }
}
