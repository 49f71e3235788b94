package dev.badak.node.resolve;

import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the URL that an {@code import} means. No extension is guessed. */
public final class ImportResolver {
  private static final String NOT_FOUND = "ERR_MODULE_NOT_FOUND";
  private static final List<String> MAIN_ENDINGS =
      List.of("", ".js", ".json", ".node", "/index.js", "/index.json", "/index.node");

  private final Realm realm;
  private final Disk disk;
  private final Flags flags;

  public ImportResolver(Realm realm, Disk disk) {
    this.realm = realm;
    this.disk = disk;
    this.flags = Flags.of(realm);
  }

  /**
   * The conditions that hold for "import" or for "require". Since addons cannot load, "node-addons"
   * is not among them, and a package that offers a way without gives that.
   */
  public List<String> conditions(String way) {
    List<String> conditions = new ArrayList<>(List.of("node", way));
    if (flags.isOn(Flag.REQUIRE_MODULE)) {
      conditions.add("module-sync");
    }
    conditions.addAll(flags.all(Flag.CONDITIONS));
    return conditions;
  }

  /** If the error is that a file is missing, it has the file's {@code url}. */
  public String resolve(String specifier, String parent, List<String> conditions) {
    String url = locate(specifier, parent, conditions);
    if (!url.startsWith("file:")) {
      return url;
    }
    String path = pathOf(url, parent);
    if (!disk.isFile(path) || path.endsWith("/")) {
      JsException error =
          path.endsWith("/") || disk.isDirectory(path)
              ? NodeErrors.error(
                  "ERR_UNSUPPORTED_DIR_IMPORT",
                  "Directory import '%s' is not supported resolving ES modules%s"
                      .formatted(path, importedFrom(parent)))
              : NodeErrors.error(
                  NOT_FOUND, "Cannot find module '" + path + "'" + importedFrom(parent));
      ((JsObject) error.value()).put("url", url);
      throw error;
    }
    return flags.isOn(Flag.PRESERVE_SYMLINKS)
        ? url
        : ModuleUrls.fromPath(disk.realPath(path)) + ModuleUrls.suffix(url);
  }

  /** The URL, whether or not anything is there. */
  public String locate(String specifier, String parent, List<String> conditions) {
    boolean isPath = specifier.startsWith("/") || FileNames.isRelative(specifier);
    String url = ModuleUrls.parse(specifier, isPath ? parent : null);
    if (url != null) {
      return url;
    } else if (isPath || !(parent.startsWith("file:") || BuiltinNames.includes(specifier))) {
      throw NodeErrors.typeError(
          "ERR_UNSUPPORTED_RESOLVE_REQUEST",
          "Failed to resolve module specifier \"%s\" from \"%s\", which is no file"
              .formatted(specifier, parent));
    }
    return specifier.startsWith("#")
        ? inImports(specifier, parent, conditions)
        : inPackages(specifier, parent, conditions);
  }

  /** The {@code package.json} of the package that a bare specifier names, if it has one. */
  public @Nullable Manifest packageOf(String specifier, String parent) {
    return disk.manifest(folderOf(split(specifier, parent), parent));
  }

  String inImports(String name, String parent, List<String> conditions) {
    if (name.equals("#") || name.endsWith("/")) {
      throw badSpecifier(name, "is not a valid internal imports specifier name", parent);
    }
    Manifest scope = disk.scope(ModuleUrls.toPath(parent));
    String url =
        scope == null ? null : new PackageMap(this, scope, name, conditions, parent).imported();
    if (url == null) {
      throw NodeErrors.typeError(
          "ERR_PACKAGE_IMPORT_NOT_DEFINED",
          "Package import specifier \"%s\" is not defined%s%s"
              .formatted(
                  name, scope == null ? "" : " in package " + scope.file(), importedFrom(parent)));
    }
    return url;
  }

  String inPackages(String specifier, String parent, List<String> conditions) {
    if (BuiltinNames.includes(specifier)) {
      return BuiltinNames.SCHEME + specifier;
    }
    PackageRequest request = split(specifier, parent);
    Manifest own = disk.scope(ModuleUrls.toPath(parent));
    if (own != null && own.exports() != null && request.name().equals(own.name())) {
      return new PackageMap(this, own, request.subpath(), conditions, parent).exported();
    }
    String folder = folderOf(request, parent);
    Manifest manifest = disk.manifest(folder);
    if (manifest != null && manifest.exports() != null) {
      return new PackageMap(this, manifest, request.subpath(), conditions, parent).exported();
    }
    return request.subpath().equals(".")
        ? ModuleUrls.fromPath(mainFile(folder, manifest, parent))
        : requireNonNull(ModuleUrls.parse(request.subpath(), ModuleUrls.fromPath(folder + "/")));
  }

  private static PackageRequest split(String specifier, String parent) {
    PackageRequest request = PackageRequest.parse(specifier);
    if (request == null) {
      throw badSpecifier(specifier, "is not a valid package name", parent);
    }
    return request;
  }

  private String folderOf(PackageRequest request, String parent) {
    String start = FileNames.directory(ModuleUrls.toPath(parent));
    for (String packages : FileNames.packageFolders(start)) {
      String folder = FileNames.child(packages, request.name());
      if (disk.isDirectory(folder)) {
        return folder;
      }
    }
    throw missingPackage(request.name(), parent);
  }

  /** A package without {@code exports} still has its entry guessed. */
  private String mainFile(String folder, @Nullable Manifest manifest, String parent) {
    String main = manifest == null ? null : manifest.main();
    String named = main == null || main.isEmpty() ? null : FileNames.join(folder, main);
    String index = FileNames.child(folder, "index");
    for (String stem : named == null ? List.of(index) : List.of(named, index)) {
      for (String ending : stem.equals(named) ? MAIN_ENDINGS : MAIN_ENDINGS.subList(1, 4)) {
        String file = stem + ending;
        if (disk.isFile(file)) {
          if (manifest != null && "module".equals(manifest.type()) && !file.equals(named)) {
            Host.of(realm)
                .warn(
                    "DeprecationWarning",
                    "%s does not name its entry in full, so %s was guessed. Give it \"exports\"."
                        .formatted(manifest.file(), file),
                    "DEP0151");
          }
          return file;
        }
      }
    }
    throw missingPackage(named != null ? named : index + ".js", parent);
  }

  private static JsException missingPackage(String name, String parent) {
    return NodeErrors.error(NOT_FOUND, "Cannot find package '" + name + "'" + importedFrom(parent));
  }

  static String pathOf(String url, @Nullable String parent) {
    String path = url.substring(0, url.length() - ModuleUrls.suffix(url).length());
    String lower = Strings.lowerEach(path);
    if (lower.contains("%2f") || lower.contains("%5c")) {
      throw badSpecifier(
          path.substring("file://".length()),
          "must not include encoded \"/\" or \"\\\" characters",
          parent);
    }
    return ModuleUrls.toPath(url);
  }

  static JsException badSpecifier(String specifier, String problem, @Nullable String parent) {
    return NodeErrors.typeError(
        "ERR_INVALID_MODULE_SPECIFIER",
        "Invalid module \"" + specifier + "\" " + problem + importedFrom(parent));
  }

  static String importedFrom(@Nullable String parent) {
    return parent == null
        ? ""
        : " imported from " + (parent.startsWith("file:") ? ModuleUrls.toPath(parent) : parent);
  }

  static boolean isNotFound(JsException thrown) {
    return hasCode(thrown, NOT_FOUND);
  }

  static boolean hasCode(JsException thrown, String code) {
    return thrown.value() instanceof JsObject error && code.equals(error.ownStored("code"));
  }
}
