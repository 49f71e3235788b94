package dev.badak.stdlib.string;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StringWrapper;
import dev.badak.stdlib.family.Family;

/** The {@code String} constructor, its prototype and its iterator. */
public final class StringFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case STRING -> StringConstructorTable.construct(realm);
      case STRING_PROTOTYPE -> new StringWrapper(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), "");
      case STRING_ITERATOR_NEXT -> StringIteratorTable.next(realm);
      default -> Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case STRING -> {
        Family.putPrototype(realm, object, Intrinsic.STRING_PROTOTYPE);
        StringConstructorTable.install(realm, object);
      }
      case STRING_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.STRING);
        StringPrototypeTable.install(realm, object);
        StringSearchTable.install(realm, object);
        StringPatternsTable.install(realm, object);
        StringUnicodeTable.install(realm, object);
        HtmlMethodsTable.install(realm, object);
      }
      case STRING_ITERATOR_PROTOTYPE -> {
        object.put("next", realm.intrinsic(Intrinsic.STRING_ITERATOR_NEXT), Attributes.HIDDEN);
        Family.putTag(object, "String Iterator");
      }
      default -> {}
    }
  }
}
