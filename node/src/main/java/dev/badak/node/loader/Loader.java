package dev.badak.node.loader;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.source.Source;
import dev.badak.node.api.Globals;
import dev.badak.node.api.NodeApi;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs each file once, as the body of a function, which is what makes its variables private. A
 * module enters the cache before it runs, so that a cycle sees its exports as they stand.
 */
public final class Loader {
  private static final List<String> WRAPPER_PARAMETERS =
      List.of("exports", "require", "module", "__filename", "__dirname");

  /** {@code require.cache}: scripts may delete and add entries. */
  final JsObject cache = JsObject.create(null);

  /** {@code require.main}. */
  Object main = UNDEFINED;

  private final Host host;
  private final Realm realm;
  private final NodeApi api;
  private final Resolver resolver;
  private final JsObject modulePrototype;

  public Loader(Host host, NodeApi api) {
    this.host = host;
    this.realm = host.engine.realm();
    this.api = api;
    this.resolver = new Resolver(realm);
    this.modulePrototype = realm.newObject();
  }

  public void runMain(String absolutePath) {
    Path file = find(null, absolutePath);
    CommonJsModule module = new CommonJsModule(realm, modulePrototype, file, null);
    main = module;
    load(module);
  }

  /** Gives code that comes from no file the wrapper's variables, and the modules, as globals. */
  public void exposeGlobally(String name) {
    CommonJsModule module = new CommonJsModule(realm, modulePrototype, host.resolve(name), null);
    module.put("id", name);
    Object[] values = wrapperArguments(module, name, ".");
    for (int i = 0; i < values.length; i++) {
      realm.global.put(WRAPPER_PARAMETERS.get(i), values[i]);
    }
    for (String builtin : NodeApi.MODULES) {
      if (!builtin.contains("/") && !builtin.contains(":") && !builtin.equals("module")) {
        new Globals(realm.global, api).module(builtin);
      }
    }
  }

  String resolve(CommonJsModule from, String request) {
    return builtin(request) != null ? request : find(from, request).toString();
  }

  Object require(CommonJsModule from, String request) {
    JsObject builtin = builtin(request);
    if (builtin != null) {
      return builtin;
    }
    Path file = find(from, request);
    if (cache.get(file.toString()) instanceof JsObject cached) {
      from.adopt(cached);
      return cached.get("exports");
    }
    CommonJsModule module = new CommonJsModule(realm, modulePrototype, file, from);
    from.adopt(module);
    try {
      load(module);
    } catch (JsException | StackOverflowError thrown) {
      // The next request tries again.
      cache.delete(file.toString());
      from.disown(realm, module);
      throw thrown;
    }
    return module.get("exports");
  }

  private @Nullable JsObject builtin(String request) {
    JsObject exports = api.module(request);
    if (exports == null && request.startsWith("node:")) {
      throw NodeErrors.error("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + request);
    }
    return exports;
  }

  private Path find(@Nullable CommonJsModule from, String request) {
    boolean isPath = Resolver.isPath(request);
    Path directory = from == null ? host.directory() : from.directory;
    Path file = isPath ? resolver.resolve(directory, request) : null;
    if (file == null) {
      throw notFound(from, "Cannot find module '" + request + "'" + (isPath ? "" : whatLoads()));
    }
    return file;
  }

  private static String whatLoads() {
    return "\nBadak loads files by their paths, and built-in modules";
  }

  private JsException notFound(@Nullable CommonJsModule from, String problem) {
    StringBuilder message = new StringBuilder(problem);
    JsArray stack = JsArray.empty(realm);
    for (CommonJsModule module = from; module != null; module = module.parent) {
      message.append(module == from ? "\nRequire stack:\n- " : "\n- ").append(module.file);
      stack.append(module.file.toString());
    }
    JsError error = Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, message.toString());
    error.put("code", "MODULE_NOT_FOUND");
    error.put("requireStack", stack);
    return new JsException(error);
  }

  private void load(CommonJsModule module) {
    String name = module.file.toString();
    if (name.endsWith(".mjs") || name.endsWith(".node")) {
      throw NodeErrors.unsupported(
          (name.endsWith(".mjs") ? "loading ES modules: " : "native addons: ") + name);
    }
    cache.expectComputedKey(name);
    cache.set(name, module, cache);
    if (name.endsWith(".json")) {
      module.put("exports", SourceFiles.readJson(realm, module.file));
    } else {
      Source source = new Source(name, SourceFiles.read(realm, module.file, name));
      JsFunction wrapper = host.engine.compileFunction(realm, source, WRAPPER_PARAMETERS);
      wrapper.apply(
          module.get("exports"), wrapperArguments(module, name, module.directory.toString()));
    }
    module.set("loaded", true, module);
  }

  private Object[] wrapperArguments(CommonJsModule module, String filename, String dirname) {
    JsFunction require = Require.create(realm, this, module);
    module.put("require", require, Attributes.HIDDEN);
    return new Object[] {module.get("exports"), require, module, filename, dirname};
  }
}
