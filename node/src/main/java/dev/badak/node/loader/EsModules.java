package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ImportResolver;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Keys;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The program's ES modules, one for each URL and type. Files are read at once, so a whole graph
 * loads within one job; only asynchronous hooks spread that out.
 */
public final class EsModules {
  /** Tools take this mark to mean that {@code default} is the default export. */
  private static final String MARK = "__esModule";

  private static final String MARKED_VIEW =
      "export * from 'm'; export { default } from 'm'; export const __esModule = true;";

  public final Entry entry;
  final Facades facades;
  final ModuleContents contents;
  final ImportResolver resolver;
  final List<String> conditions;

  private final Loader loader;
  private final Realm realm;
  private final Map<String, ModuleRecord> known = new LinkedHashMap<>();

  /** A module gets the same answer to a specifier each time, whatever becomes of the file. */
  private final Map<String, String> resolved = new HashMap<>();

  /** Set while a graph is linked for {@code require}, which cannot wait for a cycle to close. */
  private boolean isLinkingForRequire;

  EsModules(Loader loader) {
    this.loader = loader;
    this.realm = loader.realm;
    this.entry = new Entry(loader, this);
    this.facades = new Facades(loader);
    this.contents = new ModuleContents(loader);
    this.resolver = loader.resolver().imports();
    this.conditions = resolver.conditions("import");
  }

  /** Answers an import declaration. */
  ModuleRecord load(String referrer, Request request) {
    String parent = urlOf(referrer);
    if (loader.hooks != null) {
      return ModuleHandle.unwrap(callHooks("loadNow", request, parent));
    }
    String url =
        resolved.computeIfAbsent(
            parent + '\0' + request.specifier(),
            _ -> resolver.resolve(request.specifier(), parent, conditions));
    if (isLinkingForRequire) {
      refuseCycleThroughCommonJs(url, request, parent);
    }
    return at(url, request.attributes());
  }

  ModuleRecord at(String url, Map<String, String> attributes) {
    String type = attributes.get("type");
    ModuleRecord module = find(url, type);
    return module != null ? module : define(url, type, contents.load(url, null, attributes));
  }

  @Nullable ModuleRecord find(String url, @Nullable String type) {
    return known.get(key(url, type));
  }

  ModuleRecord define(String url, @Nullable String type, Content content) {
    String text = requireNonNullElse(content.text(), "");
    ModuleRecord module =
        switch (String.valueOf(content.format())) {
          case Formats.MODULE -> loader.host.engine.parseModule(realm, loader.source(url, text));
          case Formats.COMMONJS -> facades.commonJs(url, content, entry.isMain(url));
          case Formats.JSON -> facades.json(url, text);
          case Formats.BUILTIN -> facades.builtin(url);
          default -> throw Formats.refuse(content.format(), url);
        };
    known.put(key(url, type), module);
    return module;
  }

  private static String key(String url, @Nullable String type) {
    return type == null ? url : type + '\0' + url;
  }

  Collection<ModuleRecord> all() {
    return known.values();
  }

  /** Answers {@code import()}. Code from {@code vm} brings a function of its own to do that. */
  void importFor(Source referrer, Request request, JsPromise promise) {
    if (referrer.hostData() instanceof JsFunction importer) {
      promise.resolve(importer.call(UNDEFINED, request.specifier(), attributesOf(request)));
    } else {
      importFrom(referrer.name(), request, promise);
    }
  }

  void importFrom(String referrer, Request request, JsPromise promise) {
    if (loader.hooks == null) {
      run(load(referrer, request), promise);
    } else {
      runWhenLoaded(callHooks("loadGraph", request, urlOf(referrer)), promise);
    }
  }

  /** {@code loading} is the hooks' promise of a module's handle. */
  void runWhenLoaded(Object loading, JsPromise promise) {
    ((JsPromise) loading)
        .whenSettled(handle -> run(ModuleHandle.unwrap(handle), promise), promise::reject);
  }

  /** Links and evaluates the module, and settles the promise with its namespace. */
  void run(ModuleRecord module, JsPromise promise) {
    try {
      module.link();
      module
          .evaluate()
          .whenSettled(
              _ -> promise.resolve(module.namespace()),
              error -> promise.reject(explain(error, module)));
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
  }

  /** Runs an ES module that the CommonJS loader has come upon, as the given module. */
  void runAs(JsObject commonModule, String file, String text) {
    String url = ModuleUrls.fromPath(file);
    if (commonModule == loader.commonJs().main()) {
      loader.commonJs().setMain(null);
      entry.runText(url, text);
      return;
    }
    String from =
        commonModule.ownStored(CommonJs.PARENT) instanceof JsObject parent
            ? " from " + toText(parent.get("filename"))
            : "";
    if (!loader.flags.isOn(Flag.REQUIRE_MODULE)) {
      throw NodeErrors.error(
          "ERR_REQUIRE_ESM",
          "require() of ES Module " + file + from + " not supported.\nUse import() for it.");
    }
    String traced = loader.flags.last(Flag.TRACE_REQUIRE_MODULE);
    if (traced != null && (traced.equals("all") || !FileNames.isInPackages(from))) {
      loader.host.warn(
          "ExperimentalWarning",
          "Support for loading ES Module in require() is in use: " + file + from);
    }
    SourceModule module =
        find(url, null) instanceof SourceModule loaded
            ? loaded
            : (SourceModule) define(url, null, new Content(Formats.MODULE, text));
    linkForRequire(module, file + from);
    JsPromise end = module.evaluate();
    if (end.state() == JsPromise.State.REJECTED) {
      // Thrown here, it is not also an unhandled rejection.
      end.whenSettled(_ -> {}, _ -> {});
      throw new JsException(explain(end.result(), module));
    }
    Access.set(commonModule, "exports", viewForRequire(module));
  }

  private void linkForRequire(SourceModule module, String what) {
    boolean outer = isLinkingForRequire;
    isLinkingForRequire = true;
    try {
      module.link();
    } finally {
      isLinkingForRequire = outer;
    }
    for (SourceModule member : module.graph()) {
      if (member.hasTopLevelAwait()) {
        throw NodeErrors.error(
            "ERR_REQUIRE_ASYNC_MODULE",
            "require() cannot be used on an ESM graph with top-level await. Use import() instead."
                + "\n  Requiring %s\n  The await is in %s".formatted(what, member.name()));
      } else if (member.isEvaluating()) {
        throw cycle("Cannot require() ES Module " + what + " in a cycle.");
      }
    }
  }

  private void refuseCycleThroughCommonJs(String url, Request request, String parent) {
    JsObject running = loader.commonJs().cached(fileOrUrl(url));
    if (running != null
        && !toBoolean(running.get("loaded"))
        && !(find(url, null) instanceof SourceModule)) {
      throw cycle(
          "Cannot import CommonJS Module %s in a cycle. (from %s)"
              .formatted(request.specifier(), fileOrUrl(parent)));
    }
  }

  private static JsException cycle(String message) {
    return NodeErrors.error("ERR_REQUIRE_CYCLE_MODULE", message);
  }

  private Object viewForRequire(SourceModule module) {
    JsObject namespace = module.namespace();
    if (namespace.has(Facades.WHOLE)) {
      return namespace.get(Facades.WHOLE);
    } else if (!namespace.has("default") || namespace.has(MARK)) {
      return namespace;
    }
    SourceModule view =
        loader.host.engine.parseModule(realm, new Source(module.name(), MARKED_VIEW));
    view.provide(view.requests().getFirst(), module);
    view.link();
    view.evaluate();
    return view.namespace();
  }

  /** Adds to the error of a module that has used a variable which only CommonJS has. */
  private static Object explain(Object thrown, ModuleRecord module) {
    if (thrown instanceof JsError error && error.ownStored("message") instanceof String message) {
      String name = message.substring(0, Math.max(0, message.indexOf(' ')));
      if (Wrappers.PARAMETERS.contains(name) && message.equals(name + " is not defined")) {
        boolean isByType =
            module instanceof SourceModule source && fileOrUrl(source.name()).matches("/.*\\.js");
        error.set(
            "message",
            message
                + " in ES module scope"
                + (name.equals("require") ? ", you can use import instead" : "")
                + (isByType ? "\nFor CommonJS, use the '.cjs' file extension." : ""),
            error);
      }
    }
    return thrown;
  }

  void describe(SourceModule module, JsObject meta) {
    String url = module.name();
    if (url.startsWith("file:")) {
      meta.put("dirname", FileNames.directory(fileOrUrl(url)));
      meta.put("filename", fileOrUrl(url));
    }
    meta.put("main", entry.isMain(url));
    meta.put(
        "resolve", NativeClosure.create(realm, "resolve", 1, (_, given) -> resolve(url, given)));
    meta.put("url", url);
  }

  /** {@code import.meta.resolve}, for which a file need not exist. */
  private Object resolve(String url, Object[] arguments) {
    String specifier = toText(Code.arg(arguments, 0));
    boolean hasParent =
        loader.flags.isOn(Flag.IMPORT_META_RESOLVE) && Code.arg(arguments, 1) != UNDEFINED;
    String parent = hasParent ? toText(arguments[1]) : url;
    try {
      return loader.hooks == null
          ? resolver.resolve(specifier, parent, conditions)
          : callHooks("resolveNow", new Request(specifier, Map.of()), parent);
    } catch (JsException thrown) {
      if (thrown.value() instanceof JsError error
          && error.ownStored("url") instanceof String missing) {
        return missing;
      }
      throw thrown;
    }
  }

  private Object callHooks(String step, Request request, String parent) {
    return Access.invoke(
        realm,
        requireNonNull(loader.hooks),
        step,
        request.specifier(),
        parent,
        attributesOf(request));
  }

  static JsObject attributesOf(Request request) {
    JsObject attributes = JsObject.create(null);
    request.attributes().forEach((name, value) -> attributes.put(Keys.of(name), value));
    return attributes;
  }

  /** Code that comes from no file imports from the working directory. */
  private String urlOf(String name) {
    if (name.startsWith("file:") || name.startsWith("data:")) {
      return name;
    }
    return name.startsWith(BuiltinNames.SCHEME) || ModuleUrls.parse(name, null) == null
        ? ModuleUrls.fromPath(loader.absolute(name.startsWith("/") ? name : FileNames.base(name)))
        : name;
  }

  static String fileOrUrl(String url) {
    return url.startsWith("file:") ? ModuleUrls.toPath(url) : url;
  }
}
