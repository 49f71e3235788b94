package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.RequireResolver;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps from a request to a file name, each of which a package may call or replace. */
final class RequireLookup {
  private final Loader loader;
  private final Realm realm;
  private final JsObject moduleFunction;
  private @Nullable List<String> globalFolders;

  RequireLookup(Loader loader, JsObject moduleFunction) {
    this.loader = loader;
    this.realm = loader.realm;
    this.moduleFunction = moduleFunction;
  }

  /** {@code Module._resolveFilename} */
  String resolveFilename(String request, Object parent, boolean isMain, Object options) {
    if (BuiltinNames.includes(request)) {
      return request;
    }
    RequireResolver resolver = loader.resolver();
    List<String> outer = resolver.givenConditions;
    if (options instanceof JsObject object && object.get("conditions") instanceof JsObject list) {
      resolver.givenConditions = strings(list);
    }
    try {
      return search(request, parent, isMain, options);
    } finally {
      resolver.givenConditions = outer;
    }
  }

  private String search(String request, Object parent, boolean isMain, Object options) {
    Object given = options instanceof JsObject object ? object.get("paths") : UNDEFINED;
    Object folders =
        given == UNDEFINED
            ? call("_resolveLookupPaths", request, parent)
            : foldersFrom(given, request);
    String parentFile = fileOf(parent);
    String own = parentFile == null ? null : loader.resolver().inOwnPackage(request, parentFile);
    Object found = own != null ? own : call("_findPath", request, folders, isMain);
    if (!toBoolean(found)) {
      throw notFound(request, parent);
    }
    return toText(found);
  }

  /** Where to look if the request came from each of the given directories. */
  private Object foldersFrom(Object given, String request) {
    if (!JsArray.isArray(given)) {
      throw NodeErrors.invalidValue("options.paths", given, "is invalid");
    }
    List<String> starts = strings(given);
    if (FileNames.isRelative(request)) {
      return given;
    }
    Set<String> folders = new LinkedHashSet<>();
    for (String start : starts) {
      folders.addAll(strings(call("_nodeModulePaths", start)));
      folders.addAll(globalFolders());
    }
    return JsArray.copyOf(realm, folders);
  }

  /** {@code Module._resolveLookupPaths} */
  Object lookupPaths(String request, Object parent) {
    if (BuiltinNames.includes(request)) {
      return NULL;
    } else if (FileNames.isRelative(request)) {
      String file = fileOf(parent);
      return JsArray.of(realm, file == null ? "." : FileNames.directory(file));
    }
    List<String> folders =
        strings(parent instanceof JsObject module ? module.get("paths") : UNDEFINED);
    folders.addAll(globalFolders());
    return folders.isEmpty() ? NULL : JsArray.copyOf(realm, folders);
  }

  /** {@code Module._findPath} */
  @Nullable String findPath(String request, Object paths, boolean isMain) {
    List<String> folders = request.startsWith("/") ? List.of("/") : strings(paths);
    JsObject known = Conversions.toObject(realm, moduleFunction.get("_pathCache"));
    String key = request + '\0' + String.join("\0", folders);
    boolean isLasting = loader.resolver().givenConditions == null;
    String file = isLasting ? Content.stringOrNull(known.get(key)) : null;
    if (file != null) {
      return file;
    }
    List<String> extensions = new ArrayList<>();
    for (Object name : Conversions.toObject(realm, moduleFunction.get("_extensions")).ownKeys()) {
      extensions.add(name.toString());
    }
    for (String folder : folders) {
      // What a relative folder holds changes with the working directory.
      isLasting &= folder.startsWith("/");
      String absolute = folder.startsWith("/") ? folder : loader.absolute(folder);
      file = loader.resolver().find(request, absolute, extensions, isMain);
      if (file != null) {
        if (isLasting) {
          known.expectComputedKey(key);
          known.set(key, file, known);
        }
        return file;
      }
    }
    return null;
  }

  /** Where packages are looked for last. */
  List<String> globalFolders() {
    if (globalFolders == null) {
      Map<String, String> environment = loader.host.invocation.environment();
      return setGlobalFolders(environment.get("NODE_PATH"), environment.get("HOME"));
    }
    return globalFolders;
  }

  List<String> setGlobalFolders(@Nullable String nodePath, @Nullable String home) {
    List<String> folders = new ArrayList<>();
    if (loader.flags.isOn(Flag.GLOBAL_SEARCH_PATHS)) {
      for (String folder : requireNonNullElse(nodePath, "").split(":", -1)) {
        if (!folder.isEmpty()) {
          folders.add(folder);
        }
      }
      if (home != null && !home.isEmpty()) {
        folders.add(FileNames.join(home, ".node_modules"));
        folders.add(FileNames.join(home, ".node_libraries"));
      }
    }
    globalFolders = folders;
    return folders;
  }

  private JsException notFound(String request, Object parent) {
    Set<JsObject> seen = new HashSet<>();
    List<String> stack = new ArrayList<>();
    Object link = parent;
    while (link instanceof JsObject module && seen.add(module)) {
      stack.add(requireNonNullElse(fileOf(module), toText(module.get("id"))));
      link = module.ownStored(CommonJs.PARENT);
    }
    String details = stack.isEmpty() ? "" : "\nRequire stack:\n- " + String.join("\n- ", stack);
    JsException error = loader.resolver().notFound(request, details);
    ((JsObject) error.value()).put("requireStack", JsArray.copyOf(realm, stack));
    return error;
  }

  private static @Nullable String fileOf(Object module) {
    return module instanceof JsObject object ? Content.stringOrNull(object.get("filename")) : null;
  }

  static List<String> strings(Object paths) {
    List<String> strings = new ArrayList<>();
    if (paths instanceof JsObject) {
      for (Object path : Access.listFromArrayLike(paths)) {
        strings.add(NodeErrors.requireString("paths", path));
      }
    }
    return strings;
  }

  private Object call(String step, Object... arguments) {
    return Access.invoke(realm, moduleFunction, step, arguments);
  }
}
