package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ImportResolver;
import dev.badak.node.resolve.Manifest;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.EnumerableProperties;
import dev.badak.runtime.promise.JsPromise;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The loader's default steps and its table of modules, for the parts written in JavaScript. */
public final class LoaderBinding {
  private LoaderBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    LoaderBindingTable.install(realm, binding);
    return binding;
  }

  /** Undefined restores the direct way of loading. */
  @Builtin(name = "setHooks")
  static void setHooks(Realm realm, Object self, Object hooks) {
    Loader.of(realm).hooks = hooks instanceof JsObject object ? object : null;
  }

  @Builtin(name = "setSourceListener")
  static void setSourceListener(Realm realm, Object self, Object listener) {
    Loader.of(realm).sourceListener = listener instanceof JsFunction function ? function : null;
  }

  @Builtin(name = "conditions")
  static Object conditions(Realm realm, Object self, Object way) {
    return JsArray.copyOf(realm, modules(realm).resolver.conditions(toText(way)));
  }

  /** Without a parent, the specifier is the URL of the main module. */
  @Builtin(name = "resolve")
  static Object resolve(
      Realm realm, Object self, Object specifier, Object parent, Object conditions) {
    EsModules modules = modules(realm);
    String url = toText(specifier);
    if (parent != UNDEFINED || !modules.entry.isMain(url)) {
      String base =
          parent == UNDEFINED
              ? ModuleUrls.fromPath(Loader.of(realm).absolute("[main]"))
              : toText(parent);
      url = modules.resolver.resolve(url, base, RequireLookup.strings(conditions));
    }
    return result(realm, modules.contents.formatOf(url), "url", url);
  }

  @Builtin(name = "load")
  static Object load(Realm realm, Object self, Object url, Object format, Object attributes) {
    Content content =
        modules(realm).contents.load(toText(url), Content.stringOrNull(format), toMap(attributes));
    return result(realm, content.format(), "source", content.text());
  }

  @Builtin(name = "read")
  static String read(Realm realm, Object self, Object file) {
    return Loader.of(realm).disk().read(toText(file));
  }

  @Builtin(name = "find")
  static Object find(Realm realm, Object self, Object url, Object type) {
    ModuleRecord module = modules(realm).find(toText(url), Content.stringOrNull(type));
    return module == null ? UNDEFINED : new ModuleHandle(module);
  }

  @Builtin(name = "define")
  static Object define(Realm realm, Object self, Object url, Object type, Object loaded) {
    return new ModuleHandle(
        modules(realm).define(toText(url), Content.stringOrNull(type), Content.of(loaded)));
  }

  /** What a module has yet to be given: its URL, and each specifier with its attributes. */
  @Builtin(name = "needs")
  static Object needs(Realm realm, Object self, Object handle) {
    if (!(ModuleHandle.unwrap(handle) instanceof SourceModule module) || module.isLinked()) {
      return UNDEFINED;
    }
    JsArray requests = JsArray.empty(realm);
    for (Request request : module.requests()) {
      requests.append(JsArray.of(realm, request.specifier(), EsModules.attributesOf(request)));
    }
    return JsArray.of(realm, module.name(), requests);
  }

  @Builtin(name = "provide")
  static void provide(Realm realm, Object self, Object handle, Object index, Object dependency) {
    SourceModule module = (SourceModule) ModuleHandle.unwrap(handle);
    module.provide(module.requests().get((Integer) index), ModuleHandle.unwrap(dependency));
  }

  /** Gives a promise of the namespace. */
  @Builtin(name = "run")
  static Object run(Realm realm, Object self, Object handle) {
    JsPromise promise = JsPromise.create(realm);
    modules(realm).run(ModuleHandle.unwrap(handle), promise);
    return promise;
  }

  /** Like {@code import()} in the source of that name. */
  @Builtin(name = "importFrom")
  static Object importFrom(
      Realm realm, Object self, Object referrer, Object specifier, Object attributes) {
    JsPromise promise = JsPromise.create(realm);
    modules(realm)
        .importFrom(toText(referrer), new Request(toText(specifier), toMap(attributes)), promise);
    return promise;
  }

  @Builtin(name = "runAlone")
  static void runAlone(Realm realm, Object self, Object start) {
    realm.agent.runAlone(() -> JsFunction.cast(start).call(UNDEFINED));
  }

  @Builtin(name = "exposeModules")
  static void exposeModules(Realm realm, Object self, Object global, Object name) {
    new LooseCode(Loader.of(realm), toText(name)).exposeModules((JsObject) global);
  }

  /** Only there, and not inside a template, is a stray character an error. */
  @Builtin(name = "isBetweenTokens")
  static boolean isBetweenTokens(Realm realm, Object self, Object text, Object index) {
    StackRoom.ensureAmple();
    int offset = Conversions.toInt32(index);
    Source probe = new Source("", toText(text).substring(0, offset) + " # ");
    Parser parser = new Parser(true);
    return failsAt(offset + 1, () -> parser.parseModule(probe))
        || failsAt(offset + 1, () -> parser.parseFunctionBody(probe, List.of()));
  }

  private static boolean failsAt(int position, Runnable parse) {
    try {
      parse.run();
      return false;
    } catch (SyntaxException refusal) {
      return refusal.position() == position;
    }
  }

  @Builtin(name = "manifestFor")
  static Object manifestFor(Realm realm, Object self, Object given, Object parent) {
    String specifier = toText(given);
    ImportResolver resolver = modules(realm).resolver;
    boolean isPath = specifier.startsWith("/") || FileNames.isRelative(specifier);
    String url = ModuleUrls.parse(specifier, isPath ? toText(parent) : null);
    Manifest manifest =
        url == null
            ? resolver.packageOf(specifier, toText(parent))
            : Loader.of(realm).disk().scope(EsModules.fileOrUrl(url));
    return manifest == null ? UNDEFINED : manifest.file();
  }

  private static JsObject result(
      Realm realm, @Nullable String format, String key, @Nullable String value) {
    JsObject result = realm.newObject();
    result.put("format", requireNonNullElse(format, NULL));
    result.put(key, requireNonNullElse(value, NULL));
    return result;
  }

  private static Map<String, String> toMap(Object attributes) {
    Map<String, String> map = new TreeMap<>();
    if (attributes instanceof JsObject object) {
      EnumerableProperties.forEach(
          object, false, (key, value) -> map.put(key.toString(), toText(value)));
    }
    return map;
  }

  private static EsModules modules(Realm realm) {
    return Loader.of(realm).esModules();
  }
}
