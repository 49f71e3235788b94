package dev.badak.stdlib.iterator;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** {@code Iterator}, its prototype, and the prototypes of the iterators that they make. */
public final class IteratorFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case ITERATOR -> IteratorConstructorTable.construct(realm);
      case ITERATOR_PROTOTYPE -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
      case ITERATOR_HELPER_NEXT -> IteratorHelperTable.next(realm);
      default -> Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case ITERATOR -> {
        Family.putPrototype(realm, object, Intrinsic.ITERATOR_PROTOTYPE);
        IteratorConstructorTable.install(realm, object);
      }
      case ITERATOR_PROTOTYPE -> {
        IteratorPrototypeTable.install(realm, object);
        IteratorConsumersTable.install(realm, object);
      }
      case ITERATOR_HELPER_PROTOTYPE -> {
        object.put("next", realm.intrinsic(Intrinsic.ITERATOR_HELPER_NEXT), Attributes.HIDDEN);
        IteratorHelperTable.install(realm, object);
        Family.putTag(object, "Iterator Helper");
      }
      case WRAP_FOR_VALID_ITERATOR_PROTOTYPE -> WrappedIteratorTable.install(realm, object);
      default -> {}
    }
  }
}
