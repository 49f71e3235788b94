package dev.badak.node.loader;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;

/** The code of one module's {@code require}, or of its {@code require.resolve}. */
final class Require extends Code {
  private final Loader loader;
  private final CommonJsModule module;
  private final boolean onlyResolves;

  private Require(Loader loader, CommonJsModule module, boolean onlyResolves) {
    this.loader = loader;
    this.module = module;
    this.onlyResolves = onlyResolves;
  }

  static JsFunction create(Realm realm, Loader loader, CommonJsModule module) {
    JsFunction require =
        new BuiltinFunction(realm, new Require(loader, module, false), "require", 1, false);
    require.put(
        "resolve",
        new BuiltinFunction(realm, new Require(loader, module, true), "resolve", 1, false));
    require.put("main", loader.main);
    require.put("cache", loader.cache);
    return require;
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    Object id = arg(arguments, 0);
    String request = NodeErrors.requireString(onlyResolves ? "request" : "id", id);
    if (request.isEmpty()) {
      throw NodeErrors.invalidValue("id", id, "must be a non-empty string");
    }
    StackRoom.ensureAmple();
    return onlyResolves ? loader.resolve(module, request) : loader.require(module, request);
  }
}
