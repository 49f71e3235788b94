package dev.badak.node.loader;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;

/** The code of one module's {@code require}, {@code require.resolve} or its {@code paths}. */
final class Require extends Code {
  private final Loader loader;
  private final JsObject module;
  private final String name;

  private Require(Loader loader, JsObject module, String name) {
    this.loader = loader;
    this.module = module;
    this.name = name;
  }

  static JsFunction create(Loader loader, JsObject module) {
    CommonJs commonJs = loader.commonJs();
    JsFunction resolve = function(loader, module, "resolve");
    resolve.put("paths", function(loader, module, "paths"));
    JsFunction require = function(loader, module, "require");
    require.put("resolve", resolve);
    require.put("main", commonJs.main());
    require.put("extensions", commonJs.constructor.get("_extensions"));
    require.put("cache", commonJs.constructor.get("_cache"));
    return require;
  }

  private static JsFunction function(Loader loader, JsObject module, String name) {
    return new BuiltinFunction(loader.realm, new Require(loader, module, name), name, 1, true);
  }

  /** Programs do write {@code new require('x')}. */
  @Override
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    return callN(callee, UNDEFINED, arguments) instanceof JsObject exports
        ? exports
        : loader.realm.newObject();
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    if (name.equals("require")) {
      return Access.invoke(loader.realm, module, "require", arg(arguments, 0));
    }
    String request = NodeErrors.requireString("request", arg(arguments, 0));
    Object options = arg(arguments, 1);
    if (name.equals("paths")) {
      return loader.commonJs().call("_resolveLookupPaths", request, module);
    } else if (loader.hooks == null) {
      return loader.commonJs().call("_resolveFilename", request, module, false, options);
    }
    Object resolved =
        Access.invoke(
            loader.realm, loader.hooks, "resolveRequire", request, module, false, options);
    return ((JsObject) resolved).get("filename");
  }
}
