package dev.badak.node.fs;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;

/** A realm's {@code Dirent} class. */
final class Dirents {
  private static final Symbol TYPE = new Symbol("type");

  final JsFunction constructor;
  private final JsObject prototype;

  private Dirents(Realm realm) {
    constructor = DirentsTable.construct(realm);
    prototype = StatsClasses.link(constructor, realm.newObject());
    FileType.installTests(
        realm,
        prototype,
        Attributes.HIDDEN,
        (entry, type) -> entry.get(TYPE).equals(type.entryCode));
  }

  static Dirents of(Realm realm) {
    Dirents dirents = realm.attachment(Dirents.class);
    return dirents != null ? dirents : realm.attach(Dirents.class, new Dirents(realm));
  }

  JsObject create(Object name, Object parent, FileType type) {
    return create(prototype, name, parent, type.entryCode);
  }

  private static JsObject create(JsObject prototype, Object name, Object parent, Object type) {
    JsObject entry = JsObject.create(prototype);
    entry.put("name", name);
    entry.put("parentPath", parent);
    entry.put(TYPE, type);
    return entry;
  }

  @Builtin(name = "Dirent", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object name, Object type, Object parent) {
    JsObject prototype = Family.prototypeFor(newTarget, "Dirent", Intrinsic.OBJECT_PROTOTYPE);
    return create(prototype, name, parent, type);
  }
}
