package dev.badak.node.fs;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** {@code fs/promises}. */
public final class FsPromises {
  private FsPromises() {}

  public static JsObject create(Realm realm) {
    JsObject promises = realm.newObject();
    FsPromisesTable.install(realm, promises);
    return promises;
  }

  @Builtin(name = "readFile", length = 2, attributes = Attributes.ALL)
  static Object readFile(Realm realm, Object self, Object path, Object options) {
    return FileOperation.runForPromise(realm, () -> new ReadFile(realm, path, options));
  }

  @Builtin(name = "writeFile", length = 3, attributes = Attributes.ALL)
  static Object writeFile(Realm realm, Object self, Object path, Object data, Object options) {
    return FileOperation.runForPromise(realm, () -> new WriteFile(realm, path, data, options));
  }
}
