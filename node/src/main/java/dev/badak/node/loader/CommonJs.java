package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.source.Source;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.Disk;
import dev.badak.node.resolve.FileNames;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs each file once. A module enters the cache before it runs, so that a cycle sees its exports
 * as they stand.
 *
 * <p>Packages replace the steps of loading, and hand over module objects of their own making. So
 * each step calls the next through the {@code Module} function, and state is kept in properties:
 *
 * <pre>require → module.require → _load → _resolveFilename → _findPath
 *                                 ↳ module.load → _extensions[ext] → module._compile</pre>
 */
public final class CommonJs {
  static final Symbol PARENT = Symbol.privateName("parent");

  /** The exports as the module left them, which is what an import gets. */
  static final Symbol FIRST_EXPORTS = Symbol.privateName("exports");

  /** What the resolve hooks said of the module. */
  private static final Symbol RESOLVED = Symbol.privateName("resolved");

  /** The {@link Content} that the load hooks gave, until it is used. */
  private static final Symbol CONTENT = Symbol.privateName("content");

  /** The function {@code Module}, which is also the built-in module of that name. */
  public final JsFunction constructor;

  final RequireLookup lookup;
  boolean isPreloading;

  private final Loader loader;
  private final Realm realm;
  private final Object usualWrap;

  /** The file that a request from a directory led to, good while that module stays cached. */
  private final Map<String, String> shortcuts = new HashMap<>();

  CommonJs(Loader loader) {
    this.loader = loader;
    this.realm = loader.realm;
    this.constructor = ModuleConstructor.create(loader);
    this.usualWrap = constructor.get("wrap");
    this.lookup = new RequireLookup(loader, constructor);
  }

  public void runMain(String path) {
    call("runMain", path);
  }

  /** {@code require.main} */
  Object main() {
    return requireNonNullElse(loader.host.lifecycle.mainModule, UNDEFINED);
  }

  void setMain(@Nullable JsObject module) {
    loader.host.lifecycle.mainModule = module;
    loader.host.lifecycle.publishMainModule();
  }

  /** Requires each module from the working directory, as {@code --require} does. */
  public void preload(List<String> requests) {
    JsObject parent = moduleAt("internal/preload", loader.absolute("[preload]"));
    isPreloading = true;
    try {
      for (String request : requests) {
        Access.invoke(realm, parent, "require", request);
      }
    } finally {
      isPreloading = false;
    }
  }

  /** A module that no file was loaded for, from which to require others. */
  public JsObject moduleAt(String id, String file) {
    JsObject module = constructor.construct(id, UNDEFINED);
    place(module, file);
    return module;
  }

  public JsFunction requireFor(JsObject module) {
    return Require.create(loader, module);
  }

  /** {@code Module._load} */
  Object require(String request, Object parent, boolean isMain) {
    String shortcut =
        loader.hooks == null && parent instanceof JsObject from
            ? Content.stringOrNull(from.get("path")) + '\0' + request
            : null;
    String file = shortcut == null ? null : shortcuts.get(shortcut);
    if (file != null && cached(file) != null) {
      return obtain(file, parent, isMain, null, null);
    } else if (loader.hooks != null) {
      return requireThroughHooks(loader.hooks, request, parent, isMain);
    } else if (request.startsWith(BuiltinNames.SCHEME)) {
      return loader.builtin(request);
    }
    file = toText(call("_resolveFilename", request, parent, isMain));
    if (BuiltinNames.includes(file) && cached(file) == null) {
      return loader.builtin(file);
    } else if (shortcut != null) {
      shortcuts.put(shortcut, file);
    }
    return obtain(file, parent, isMain, null, null);
  }

  private Object requireThroughHooks(
      JsObject hooks, String request, Object parent, boolean isMain) {
    JsObject resolved =
        (JsObject) Access.invoke(realm, hooks, "resolveRequire", request, parent, isMain);
    String file = toText(resolved.get("filename"));
    Content content = null;
    if (BuiltinNames.includes(file) && cached(file) == null) {
      content = Content.of(Access.invoke(realm, hooks, "loadRequire", file, resolved));
      if (Formats.BUILTIN.equals(content.format()) || content.text() == null) {
        return loader.builtin(file);
      }
    }
    return obtain(file, parent, isMain, resolved, content);
  }

  /** The exports of the file's module, which is loaded unless it is in the cache. */
  Object obtain(
      String file,
      Object parent,
      boolean isMain,
      @Nullable JsObject resolved,
      @Nullable Content content) {
    JsObject module = cached(file);
    if (module != null) {
      adopt(parent, module, true);
      return module.get("exports");
    }
    module = constructor.construct(file, parent);
    if (isMain) {
      setMain(module);
      module.put("id", ".");
    }
    if (resolved != null) {
      module.put(RESOLVED, resolved);
    }
    if (content != null) {
      module.put(CONTENT, content);
    }
    remember(file, module);
    try {
      Access.invoke(realm, module, "load", file);
    } catch (JsException | StackOverflowError thrown) {
      // The next request tries again.
      cache().delete(Keys.of(file));
      disown(parent, module);
      throw thrown;
    }
    return module.get("exports");
  }

  /** {@code module.load} */
  void load(JsObject module, String file) {
    place(module, file);
    JsObject handlers = Conversions.toObject(realm, constructor.get("_extensions"));
    String extension = registeredExtension(handlers, FileNames.base(file));
    if (extension == null && loader.hooks == null && file.endsWith("ts")) {
      String format = Formats.ofFile(loader, file);
      if (format != null) {
        throw Formats.refuse(format, file);
      }
    }
    Access.invoke(realm, handlers, extension == null ? ".js" : extension, module, file);
    Access.set(module, "loaded", true);
    module.put(FIRST_EXPORTS, module.get("exports"));
  }

  /** The longest one that the name ends with. */
  private static @Nullable String registeredExtension(JsObject handlers, String name) {
    for (int dot = name.indexOf('.', 1); dot > 0; dot = name.indexOf('.', dot + 1)) {
      if (toBoolean(handlers.get(name.substring(dot)))) {
        return name.substring(dot);
      }
    }
    return null;
  }

  /** What the handlers of {@code .js} and {@code .json} do. */
  void run(JsObject module, String file, @Nullable String format) {
    Content content = read(module, file, format);
    String text = content.text() != null ? content.text() : loader.disk().readWithMark(file);
    if (Formats.JSON.equals(content.format())) {
      Access.set(module, "exports", loader.parseJson(file, Disk.withoutMark(text)));
    } else {
      Access.invoke(
          realm, module, "_compile", text, file, requireNonNullElse(content.format(), UNDEFINED));
    }
  }

  private Content read(JsObject module, String file, @Nullable String format) {
    if (module.ownStored(CONTENT) instanceof Content given) {
      module.put(CONTENT, UNDEFINED);
      return given;
    } else if (loader.hooks == null) {
      return new Content(format, null);
    }
    Object resolved = requireNonNullElse(module.ownStored(RESOLVED), UNDEFINED);
    return Content.of(
        Access.invoke(
            realm,
            loader.hooks,
            "loadRequire",
            file,
            resolved,
            requireNonNullElse(format, UNDEFINED)));
  }

  /** {@code module._compile} */
  Object compile(JsObject module, String text, String file, @Nullable String format) {
    if (Formats.MODULE.equals(format)) {
      loader.esModules().runAs(module, file, text);
      return UNDEFINED;
    } else if (format != null && !format.equals(Formats.COMMONJS)) {
      throw Formats.refuse(format, file);
    }
    JsFunction wrapper;
    try {
      wrapper = wrap(file, text);
    } catch (JsException failure) {
      if (format != null || !loader.wrappers().revealsModule(failure, file, text)) {
        throw loader.wrappers().explain(failure, file);
      } else if (module == main()) {
        loader.wrappers().warnOfDetection(file);
      }
      return compile(module, text, file, Formats.MODULE);
    }
    Object exports = module.get("exports");
    return wrapper.apply(
        exports,
        new Object[] {exports, requireFor(module), module, file, FileNames.directory(file)});
  }

  private JsFunction wrap(String file, String text) {
    if (constructor.get("wrap") == usualWrap && ModuleConstructor.hasUsualWrapper(constructor)) {
      return loader.wrappers().compile(file, text);
    }
    String body = text.startsWith("#!") ? "//" + text.substring(2) : text;
    Source wrapped = loader.source(file, toText(call("wrap", body)));
    return JsFunction.cast(loader.host.engine.evaluateScript(realm, wrapped));
  }

  @Nullable JsObject cached(String file) {
    return cache().get(Keys.of(file)) instanceof JsObject module ? module : null;
  }

  void remember(String file, JsObject module) {
    JsObject cache = cache();
    Object key = Keys.of(file);
    cache.expectComputedKey(key);
    Access.set(cache, key, module);
  }

  Object call(String step, Object... arguments) {
    return Access.invoke(realm, constructor, step, arguments);
  }

  private JsObject cache() {
    return Conversions.toObject(realm, constructor.get("_cache"));
  }

  private void place(JsObject module, String file) {
    Access.set(module, "filename", file);
    Access.set(module, "paths", call("_nodeModulePaths", FileNames.directory(file)));
  }

  /** Lists the child in the parent's {@code children}, once. */
  static void adopt(Object parent, JsObject child, boolean mayBeListed) {
    JsArray children = childrenOf(parent);
    if (children != null && !(mayBeListed && indexOf(children, child) >= 0)) {
      Access.set(children, children.length(), child);
    }
  }

  private void disown(Object parent, JsObject child) {
    JsArray children = childrenOf(parent);
    if (children != null && indexOf(children, child) >= 0) {
      Access.invoke(realm, children, "splice", indexOf(children, child), 1);
    }
  }

  private static @Nullable JsArray childrenOf(Object parent) {
    return parent instanceof JsObject module && module.get("children") instanceof JsArray children
        ? children
        : null;
  }

  private static int indexOf(JsArray children, Object child) {
    for (int i = 0; i < children.length; i++) {
      if (children.get(i) == child) {
        return i;
      }
    }
    return -1;
  }
}
