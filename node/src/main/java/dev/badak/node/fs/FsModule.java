package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** {@code fs}: the forms with a callback, which run on the pool, and those that block. */
public final class FsModule {
  private FsModule() {}

  public static JsObject create(Realm realm, JsObject promises) {
    JsObject fs = realm.newObject();
    FsModuleTable.install(realm, fs);
    fs.put("promises", promises);
    return fs;
  }

  @Builtin(name = "readFile", length = 3, attributes = Attributes.ALL)
  static void readFile(Realm realm, Object self, Object path, Object options, Object callback) {
    JsFunction done = callback(options, callback);
    new ReadFile(realm, path, options).runWithCallback(realm, done);
  }

  @Builtin(name = "readFileSync", length = 2, attributes = Attributes.ALL)
  static Object readFileSync(Realm realm, Object self, Object path, Object options) {
    return new ReadFile(realm, path, options).runNow(realm);
  }

  @Builtin(name = "writeFile", length = 4, attributes = Attributes.ALL)
  static void writeFile(
      Realm realm, Object self, Object path, Object data, Object options, Object callback) {
    JsFunction done = callback(options, callback);
    new WriteFile(realm, path, data, options).runWithCallback(realm, done);
  }

  @Builtin(name = "writeFileSync", length = 3, attributes = Attributes.ALL)
  static Object writeFileSync(Realm realm, Object self, Object path, Object data, Object options) {
    return new WriteFile(realm, path, data, options).runNow(realm);
  }

  /** The callback moves up when the options are left out. */
  private static JsFunction callback(Object options, Object callback) {
    return NodeErrors.requireFunction("cb", callback == UNDEFINED ? options : callback);
  }
}
