package dev.badak.stdlib.regexp;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.SpeciesTable;
import java.util.List;

/** The {@code RegExp} constructor, its prototype and the iterator behind {@code matchAll}. */
public final class RegExpFamily implements Family {
  @Override
  public JsObject create(Realm realm, Intrinsic intrinsic) {
    return switch (intrinsic) {
      case REGEXP -> RegExpConstructorTable.construct(realm);
      case REGEXP_EXEC -> RegExpExecTable.exec(realm);
      case REGEXP_STRING_ITERATOR_NEXT -> RegExpStringIteratorTable.next(realm);
      case REGEXP_STRING_ITERATOR_PROTOTYPE ->
          Family.inheriting(realm, Intrinsic.ITERATOR_PROTOTYPE);
      default -> Family.inheriting(realm, Intrinsic.OBJECT_PROTOTYPE);
    };
  }

  @Override
  public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {
    switch (intrinsic) {
      case REGEXP -> {
        Family.putPrototype(realm, object, Intrinsic.REGEXP_PROTOTYPE);
        LegacyStaticsTable.install(realm, object);
        RegExpConstructorTable.install(realm, object);
        SpeciesTable.install(realm, object);
        RegExpRealm.of(realm).watch(object, List.of(Symbol.SPECIES));
      }
      case REGEXP_PROTOTYPE -> {
        Family.putConstructor(realm, object, Intrinsic.REGEXP);
        object.put("exec", realm.intrinsic(Intrinsic.REGEXP_EXEC), Attributes.HIDDEN);
        RegExpPrototypeTable.install(realm, object);
        RegExpMatchTable.install(realm, object);
        RegExpReplaceTable.install(realm, object);
        RegExpSplitTable.install(realm, object);
        List<Object> protocol = object.ownKeys();
        protocol.removeAll(List.of("compile", "source", "test", "toString"));
        RegExpRealm.of(realm).watch(object, protocol);
      }
      case REGEXP_STRING_ITERATOR_PROTOTYPE -> {
        JsObject next = realm.intrinsic(Intrinsic.REGEXP_STRING_ITERATOR_NEXT);
        object.put("next", next, Attributes.HIDDEN);
        Family.putTag(object, "RegExp String Iterator");
      }
      default -> {}
    }
  }
}
