package dev.badak.node.fs;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.LazyExport;
import dev.badak.node.host.Parts;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Symbol;
import java.util.List;

/**
 * {@code fs} and {@code fs/promises}. Every function is a plain property, for programs to patch.
 */
public final class FsModule {
  private FsModule() {}

  public static JsObject create(Realm realm, Parts parts) {
    JsObject fs = realm.newObject();
    for (Operation operation : Operation.values()) {
      if (operation.isBefore(Operation.NATIVE_REALPATH)) {
        fs.put(operation.key, withExtras(realm, operation, Form.CALLBACK));
        fs.put(operation.key + "Sync", withExtras(realm, operation, Form.BLOCKING));
      }
    }
    FsModuleTable.install(realm, fs);
    ((JsObject) fs.get("exists"))
        .put(promisified(realm), FsModuleTable.existsPromise(realm), Attributes.CONFIGURABLE);
    // Only macOS can change the mode of a link.
    fs.put("lchmod", UNDEFINED);
    fs.put("lchmodSync", UNDEFINED);

    script(realm, fs, "cp", 4, "copy");
    script(realm, fs, "cpSync", 3, "copy");
    script(realm, fs, "createReadStream", 2, "read-stream");
    script(realm, fs, "createWriteStream", 2, "write-stream");
    script(realm, fs, "glob", 3, "glob");
    script(realm, fs, "globSync", 2, "glob");
    script(realm, fs, "mkdtempDisposableSync", 2, "disposable");
    script(realm, fs, "openAsBlob", 1, "whole-file");
    script(realm, fs, "openAsBlobSync", 1, "whole-file");
    script(realm, fs, "opendir", 3, "dir");
    script(realm, fs, "opendirSync", 2, "dir");
    script(realm, fs, "watch", 3, "watch");
    script(realm, fs, "watchFile", 3, "watch-file");
    script(realm, fs, "unwatchFile", 2, "watch-file");

    fs.putLazy("Dirent", new LazyExport(parts, "binding/fs", "Dirent"), ALL);
    fs.putLazy("Stats", new LazyExport(parts, "binding/fs", "Stats"), ALL);
    fs.putLazy("Dir", new LazyExport(parts, "internal/fs/dir", "Dir"), ALL);
    for (String prefix : List.of("", "File")) {
      LazyValue reading = new LazyExport(parts, "internal/fs/read-stream", "ReadStream");
      LazyValue writing = new LazyExport(parts, "internal/fs/write-stream", "WriteStream");
      fs.putLazy(prefix + "ReadStream", reading, ALL);
      fs.putLazy(prefix + "WriteStream", writing, ALL);
    }
    fs.putLazy("Utf8Stream", new LazyExport(parts, "internal/fs/utf8-stream", "Utf8Stream"), ALL);
    fs.putLazy("constants", new FsConstants(realm), Attributes.ENUMERABLE);
    fs.putLazy("promises", new LazyExport(parts, "fs/promises", null), ALL);
    return fs;
  }

  public static JsObject createPromises(Realm realm) {
    JsObject promises = realm.newObject();
    for (Operation operation : Operation.values()) {
      if (operation.isBefore(Operation.OPEN)) {
        promises.put(operation.key, OperationCode.function(realm, operation, Form.PROMISE));
      }
    }
    promises.put("lchmod", FsModuleTable.lchmod(realm));
    ScriptCode.install(realm, promises, "cp", 3, "copy", "cpPromise");
    ScriptCode.install(realm, promises, "glob", 2, "glob", "globIterator");
    ScriptCode.install(realm, promises, "opendir", 2, "dir", "opendirPromise");
    ScriptCode.install(realm, promises, "watch", 1, "watch", "watchIterator");
    script(realm, promises, "mkdtempDisposable", 2, "disposable");
    script(realm, promises, "open", 3, "file-handle");
    promises.putLazy("constants", new FsConstants(realm), ALL);
    return promises;
  }

  private static void script(Realm realm, JsObject module, String name, int length, String file) {
    ScriptCode.install(realm, module, name, length, file, name);
  }

  private static JsFunction withExtras(Realm realm, Operation operation, Form form) {
    JsFunction function = OperationCode.function(realm, operation, form);
    if (operation == Operation.REALPATH) {
      function.put("native", OperationCode.function(realm, Operation.NATIVE_REALPATH, form));
    } else if (form == Form.CALLBACK && !operation.isBefore(Operation.READ)) {
      // These callbacks get two results, which a promise gives as one object.
      JsFunction promising = OperationCode.function(realm, operation, Form.PROMISE);
      function.put(promisified(realm), promising, Attributes.CONFIGURABLE);
    }
    return function;
  }

  private static Symbol promisified(Realm realm) {
    return realm.agent.symbolFor("nodejs.util.promisify.custom");
  }

  @Builtin(name = "existsSync", length = 1, attributes = ALL)
  static Object existsSync(Realm realm, Object self, Object path) {
    return new Exists(realm, path).runNow(realm);
  }

  @Builtin(name = "exists", length = 2, attributes = ALL)
  static void exists(Realm realm, Object self, Object path, Object callback) {
    new Exists(realm, path).runWithCallback(realm, NodeErrors.requireFunction("cb", callback));
  }

  @Builtin(name = "exists", length = 1, kind = Builtin.Kind.HIDDEN)
  static Object existsPromise(Realm realm, Object self, Object path) {
    JsPromise promise = JsPromise.create(realm);
    new Exists(realm, path).runForPromise(realm, promise);
    return promise;
  }

  @Builtin(name = "_toUnixTimestamp", length = 1, attributes = ALL)
  static double toUnixTimestamp(Realm realm, Object self, Object time) {
    return Arguments.seconds("time", time);
  }

  @Builtin(name = "lchmod", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object lchmod(Realm realm, Object self) {
    JsPromise promise = JsPromise.create(realm);
    String message = "The lchmod() method is not implemented";
    promise.reject(NodeErrors.error("ERR_METHOD_NOT_IMPLEMENTED", message).value());
    return promise;
  }

  /** The callback of a {@code close} that was given none. */
  @Builtin(name = "throwIfError", kind = Builtin.Kind.HIDDEN)
  static void throwIfError(Realm realm, Object self, Object error) {
    if (error != NULL) {
      throw new JsException(error);
    }
  }
}
