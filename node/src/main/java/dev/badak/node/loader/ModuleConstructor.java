package dev.badak.node.loader;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.object.Attributes.HIDDEN;
import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import java.util.List;

/** The function {@code Module} and its properties. */
final class ModuleConstructor extends Code {
  private static final String OPENING =
      "(function (exports, require, module, __filename, __dirname) { ";
  private static final String CLOSING = "\n});";

  private ModuleConstructor() {}

  static JsFunction create(Loader loader) {
    Realm realm = loader.realm;
    JsFunction module = new BuiltinFunction(realm, new ModuleConstructor(), "Module", 0, true);
    JsObject prototype = realm.newObject();
    prototype.put("constructor", module, HIDDEN);
    ModulePrototypeTable.install(realm, prototype);
    module.put("prototype", prototype, Attributes.WRITABLE);
    JsObject extensions = JsObject.create(null);
    extensions.put(".js", ModuleConstructorTable.loadScript(realm));
    extensions.put(".json", ModuleConstructorTable.loadJson(realm));
    extensions.put(".node", ModuleConstructorTable.loadAddon(realm));
    module.put("_cache", JsObject.create(null));
    module.put("_pathCache", JsObject.create(null));
    module.put("_extensions", extensions);
    module.put("wrapper", JsArray.of(realm, OPENING, CLOSING), HIDDEN);
    module.put("Module", module);
    ModuleConstructorTable.install(realm, module);
    defer(module, "", "globalPaths", "builtinModules");
    defer(module, "hooks", "register", "registerHooks");
    defer(module, "source_maps", "SourceMap", "findSourceMap");
    defer(module, "source_maps", "getSourceMapsSupport", "setSourceMapsSupport");
    defer(module, "tools", "constants", "findPackageJSON", "stripTypeScriptTypes");
    defer(module, "tools", "enableCompileCache", "flushCompileCache", "getCompileCacheDir");
    return module;
  }

  private static void defer(JsFunction module, String file, String... names) {
    for (String name : names) {
      module.putLazy(name, new Member(module.realm, file, name), ALL);
    }
  }

  static boolean hasUsualWrapper(JsObject module) {
    return module.get("wrapper") instanceof JsObject wrapper
        && OPENING.equals(wrapper.get(0))
        && CLOSING.equals(wrapper.get(1));
  }

  @Override
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    JsObject module = JsObject.create(newTarget.prototypeFor(Intrinsic.OBJECT_PROTOTYPE));
    callN(callee, module, arguments);
    return module;
  }

  /** A subclass in the old style calls it on its own object. */
  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    JsObject module = Conversions.toObject(callee.realm, self);
    String id =
        arg(arguments, 0) == UNDEFINED ? "" : NodeErrors.requireString("path", arguments[0]);
    Access.createData(module, "id", id);
    Access.createData(module, "path", FileNames.directory(id));
    Access.createData(module, "exports", callee.realm.newObject());
    Access.createData(module, "filename", NULL);
    Access.createData(module, "loaded", false);
    Access.createData(module, "children", JsArray.empty(callee.realm));
    module.put(CommonJs.PARENT, arg(arguments, 1));
    CommonJs.adopt(arg(arguments, 1), module, false);
    return UNDEFINED;
  }

  @Builtin(name = "_load", length = 3, attributes = ALL)
  static Object load(Realm realm, Object self, Object request, Object parent, Object isMain) {
    StackRoom.ensureAmple();
    return commonJs(realm).require(request(request), parent, toBoolean(isMain));
  }

  @Builtin(name = "_resolveFilename", length = 4, attributes = ALL)
  static String resolveFilename(
      Realm realm, Object self, Object request, Object parent, Object isMain, Object options) {
    StackRoom.ensureAmple();
    return lookup(realm).resolveFilename(request(request), parent, toBoolean(isMain), options);
  }

  @Builtin(name = "_resolveLookupPaths", length = 2, attributes = ALL)
  static Object resolveLookupPaths(Realm realm, Object self, Object request, Object parent) {
    return lookup(realm).lookupPaths(request(request), parent);
  }

  @Builtin(name = "_findPath", length = 3, attributes = ALL)
  static Object findPath(Realm realm, Object self, Object request, Object paths, Object isMain) {
    String file = lookup(realm).findPath(request(request), paths, toBoolean(isMain));
    return file == null ? false : file;
  }

  @Builtin(name = "_nodeModulePaths", length = 1, attributes = ALL)
  static Object nodeModulePaths(Realm realm, Object self, Object from) {
    String directory = Loader.of(realm).absolute(NodeErrors.requireString("paths[0]", from));
    return JsArray.copyOf(realm, FileNames.packageFolders(directory));
  }

  @Builtin(name = "_initPaths", attributes = ALL)
  static void initPaths(Realm realm, Object self) {
    JsObject environment = Host.of(realm).environment();
    List<String> folders =
        lookup(realm)
            .setGlobalFolders(
                Content.stringOrNull(environment.get("NODE_PATH")),
                Content.stringOrNull(environment.get("HOME")));
    Access.set(commonJs(realm).constructor, "globalPaths", JsArray.copyOf(realm, folders));
  }

  @Builtin(name = "_preloadModules", length = 1, attributes = ALL)
  static void preloadModules(Realm realm, Object self, Object requests) {
    commonJs(realm).preload(RequireLookup.strings(requests));
  }

  @Builtin(name = "wrap", length = 1)
  static String wrap(Realm realm, Object self, Object text) {
    JsObject wrapper = Conversions.toObject(realm, commonJs(realm).constructor.get("wrapper"));
    return toText(wrapper.get(0)) + toText(text) + toText(wrapper.get(1));
  }

  @Builtin(name = "runMain", attributes = ALL)
  static void runMain(Realm realm, Object self, Object given) {
    Loader loader = Loader.of(realm);
    Object main =
        given != UNDEFINED
            ? given
            : Conversions.toObject(realm, loader.host.parts.get("process").get("argv")).get(1);
    String path = loader.absolute(NodeErrors.requireString("main", main));
    String file = lookup(realm).findPath(path, NULL, true);
    if (Entry.hasPreloads(loader.flags) || (file != null && isEsModule(loader, file))) {
      loader.esModules().entry.runFile(requireNonNullElse(file, path));
    } else {
      commonJs(realm).call("_load", path, NULL, true);
    }
  }

  private static boolean isEsModule(Loader loader, String file) {
    return file.endsWith(".mjs")
        || (!file.endsWith(".cjs") && Formats.MODULE.equals(Formats.packageType(loader, file)));
  }

  @Builtin(name = "isBuiltin", length = 1, attributes = ALL)
  static boolean isBuiltin(Realm realm, Object self, Object name) {
    return Strings.isString(name) && BuiltinNames.includes(Strings.flat(name));
  }

  @Builtin(name = "createRequire", length = 1, attributes = ALL)
  static Object createRequire(Realm realm, Object self, Object place) {
    String name = Content.stringOrNull(place instanceof JsObject url ? url.get("href") : place);
    if (name != null && !name.startsWith("/")) {
      String url = ModuleUrls.parse(name, null);
      name = url != null && url.startsWith("file:") ? ModuleUrls.toPath(url) : null;
    }
    if (name == null) {
      throw NodeErrors.invalidValue(
          "filename", place, "must be a file URL object, file URL string, or absolute path string");
    }
    String file = name.endsWith("/") ? name + "noop.js" : name;
    return commonJs(realm).requireFor(commonJs(realm).moduleAt(file, file));
  }

  @Builtin(name = "syncBuiltinESMExports", attributes = ALL)
  static void syncBuiltinExports(Realm realm, Object self) {
    Loader.of(realm).esModules().facades.refreshBuiltins();
  }

  @Builtin(name = "", length = 2, kind = Builtin.Kind.HIDDEN)
  static void loadScript(Realm realm, Object self, Object module, Object name) {
    String file = toText(name);
    // A handler for another extension may pass its file on, to compile it in _compile.
    String format = file.endsWith("js") ? Formats.ofFile(Loader.of(realm), file) : null;
    commonJs(realm).run(Conversions.toObject(realm, module), file, format);
  }

  @Builtin(name = "", length = 2, kind = Builtin.Kind.HIDDEN)
  static void loadJson(Realm realm, Object self, Object module, Object file) {
    commonJs(realm).run(Conversions.toObject(realm, module), toText(file), Formats.JSON);
  }

  @Builtin(name = "", length = 2, kind = Builtin.Kind.HIDDEN)
  static void loadAddon(Realm realm, Object self, Object module, Object file) {
    commonJs(realm).compile(Conversions.toObject(realm, module), "", toText(file), Formats.ADDON);
  }

  private static String request(Object value) {
    return NodeErrors.requireString("request", value);
  }

  private static CommonJs commonJs(Realm realm) {
    return Loader.of(realm).commonJs();
  }

  private static RequireLookup lookup(Realm realm) {
    return commonJs(realm).lookup;
  }

  /** A property that few programs use. */
  private static final class Member extends LazyValue {
    private final Realm realm;
    private final String file;
    private final String name;

    Member(Realm realm, String file, String name) {
      this.realm = realm;
      this.file = file;
      this.name = name;
    }

    @Override
    protected Object create() {
      return switch (name) {
        case "globalPaths" -> JsArray.copyOf(realm, lookup(realm).globalFolders());
        case "builtinModules" -> JsArray.copyOf(realm, BuiltinNames.NAMES);
        default -> Host.of(realm).parts.get("internal/module/" + file).get(name);
      };
    }
  }
}
