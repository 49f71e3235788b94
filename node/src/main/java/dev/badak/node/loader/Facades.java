package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SyntheticModule;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Presents built-in modules, CommonJS and JSON as ES modules. */
final class Facades {
  /** The export that stands for the whole of {@code module.exports}, in either direction. */
  static final String WHOLE = "module.exports";

  private static final String DEFAULT = "default";

  private record OfBuiltin(SyntheticModule module, JsObject exports, Set<String> names) {}

  private final Loader loader;
  private final Realm realm;
  private final List<OfBuiltin> builtins = new ArrayList<>();
  private final Set<ModuleRecord> ofCommonJs = new HashSet<>();

  Facades(Loader loader) {
    this.loader = loader;
    this.realm = loader.realm;
  }

  ModuleRecord builtin(String url) {
    JsObject exports = loader.builtin(url);
    Set<String> names = new HashSet<>(List.of(DEFAULT));
    for (Object key : exports.ownKeys()) {
      if (key instanceof String name && isEnumerable(exports, name)) {
        names.add(name);
      }
    }
    OfBuiltin facade = new OfBuiltin(new SyntheticModule(realm, names, _ -> {}), exports, names);
    builtins.add(facade);
    refresh(facade);
    return facade.module;
  }

  private static boolean isEnumerable(JsObject object, String name) {
    Cell lazy = object.lazyCell(name);
    return lazy != null
        ? lazy.has(Attributes.ENUMERABLE)
        : requireNonNull(object.getOwnProperty(name)).enumerable();
  }

  void refreshBuiltins() {
    List.copyOf(builtins).forEach(Facades::refresh);
  }

  /** Getters wait until they are needed: importing {@code fs} must not load the streams. */
  private static void refresh(OfBuiltin facade) {
    JsObject exports = facade.exports;
    for (String name : facade.names) {
      Object stored = exports.lazyCell(name) != null ? null : exports.ownStored(name);
      if (exports.lazyCell(name) != null) {
        facade.module.setLazily(name, () -> exports.get(name));
      } else if (stored instanceof Accessor accessor) {
        facade.module.setLazily(name, () -> Accessor.resolve(accessor, exports));
      } else {
        facade.module.set(name, requireNonNullElse(stored, UNDEFINED));
      }
    }
    facade.module.set(DEFAULT, exports);
  }

  /** A plain file shares its value with {@code require}. */
  ModuleRecord json(String url, String text) {
    String name = EsModules.fileOrUrl(url);
    if (!url.startsWith("file:") || !ModuleUrls.suffix(url).isEmpty()) {
      return SyntheticModule.ofDefault(realm, loader.parseJson(name, text));
    }
    CommonJs commonJs = loader.commonJs();
    JsObject module = commonJs.cached(name);
    if (module == null) {
      module = commonJs.moduleAt(name, name);
      module.put("exports", loader.parseJson(name, text));
      module.put("loaded", true);
      commonJs.remember(name, module);
    }
    return SyntheticModule.ofDefault(realm, module.get("exports"));
  }

  ModuleRecord commonJs(String url, Content content, boolean isMain) {
    String file = EsModules.fileOrUrl(url);
    String text = content.text() != null ? content.text() : loader.disk().read(file);
    Set<String> names = new HashSet<>(List.of(DEFAULT, WHOLE));
    try {
      collectNames(file, text, names, new HashSet<>());
    } catch (JsException failure) {
      throw loader.wrappers().explain(failure, file);
    }
    Content fromHooks = loader.hooks != null && content.text() != null ? content : null;
    SyntheticModule facade =
        new SyntheticModule(
            realm, names, module -> fill(module, names, run(file, fromHooks, isMain)));
    ofCommonJs.add(facade);
    return facade;
  }

  private Object run(String file, @Nullable Content fromHooks, boolean isMain) {
    Object parent = isMain ? NULL : UNDEFINED;
    JsObject loaded = loader.commonJs().cached(file);
    Object exports = loaded == null ? null : loaded.ownStored(CommonJs.FIRST_EXPORTS);
    if (exports != null) {
      return exports;
    }
    return fromHooks != null
        ? loader.commonJs().obtain(file, parent, isMain, null, fromHooks)
        : loader.commonJs().call("_load", file, parent, isMain);
  }

  private void collectNames(String file, String text, Set<String> names, Set<String> visited) {
    ExportScanner found = loader.wrappers().compileAhead(file, text).exports();
    names.addAll(found.names);
    CommonJs commonJs = loader.commonJs();
    for (String request : found.reExports) {
      try {
        String other =
            toText(commonJs.call("_resolveFilename", request, commonJs.moduleAt(file, file)));
        boolean isScript = !other.endsWith(".json") && !other.endsWith(".node");
        if (other.startsWith("/") && isScript && visited.add(other)) {
          collectNames(other, loader.disk().read(other), names, visited);
        }
      } catch (JsException unusable) {
        // The require may never run; if it does, it reports this itself.
      }
    }
  }

  private static void fill(SyntheticModule module, Set<String> names, Object exports) {
    for (String name : names) {
      Object key = Keys.of(name);
      boolean isWhole = name.equals(DEFAULT) || name.equals(WHOLE);
      try {
        if (isWhole) {
          module.set(name, exports);
        } else if (exports instanceof JsObject object && object.hasOwn(key)) {
          module.set(name, object.get(key));
        }
      } catch (JsException fromAGetter) {
        // The name was only a guess, and no one may want it.
      }
    }
  }

  JsException refuseImport(
      SyntaxException problem, ModuleRecord exporter, Request from, String name) {
    if (!ofCommonJs.contains(exporter)) {
      return Parsing.toError(realm, problem);
    }
    String message =
        """
        Named export '%s' not found. The requested module '%s' is a CommonJS module, whose \
        names are guessed from its text. Its default export has them all:

        import pkg from '%2$s';
        """
            .formatted(name, from.specifier());
    return Parsing.toError(
        realm, new SyntaxException(message, problem.source(), problem.position()));
  }
}
