package dev.badak.node.resolve;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the file that a {@code require} means, guessing extensions and index files. */
public final class RequireResolver {
  /** Replaces the usual conditions, while a hook asks for others. */
  public @Nullable List<String> givenConditions;

  private final Realm realm;
  private final Disk disk;
  private final Flags flags;
  private @Nullable ImportResolver imports;

  public RequireResolver(Realm realm, Disk disk) {
    this.realm = realm;
    this.disk = disk;
    this.flags = Flags.of(realm);
  }

  /** The resolver for imports, to which {@code exports} and {@code imports} are left. */
  public ImportResolver imports() {
    if (imports == null) {
      imports = new ImportResolver(realm, disk);
    }
    return imports;
  }

  /** A {@code #name} of the parent's package, or that package by its own name; otherwise null. */
  public @Nullable String inOwnPackage(String request, String parentFile) {
    PackageRequest named = PackageRequest.parse(request);
    Manifest scope = named == null ? null : disk.scope(parentFile);
    if (named == null || scope == null) {
      return null;
    } else if (request.startsWith("#") && scope.imports() != null) {
      try {
        String parent = ModuleUrls.fromPath(parentFile);
        return fileAt(imports().inImports(request, parent, conditions()), scope);
      } catch (JsException thrown) {
        throw ImportResolver.isNotFound(thrown) ? notFound(request, "") : thrown;
      }
    }
    return scope.exports() != null && named.name().equals(scope.name())
        ? exported(scope, named)
        : null;
  }

  /** Looks in one folder, which does not matter if the request is absolute. */
  public @Nullable String find(
      String request, String folder, List<String> extensions, boolean isMain) {
    boolean isPath = request.startsWith("/") || FileNames.isRelative(request);
    if (!isPath) {
      if (!disk.isDirectory(folder)) {
        return null;
      }
      PackageRequest named = PackageRequest.parse(request);
      Manifest manifest =
          named == null ? null : disk.manifest(FileNames.child(folder, named.name()));
      if (named != null && manifest != null && manifest.exports() != null) {
        return exported(manifest, named);
      }
    }
    String target = FileNames.join(folder, request);
    String last = FileNames.base(request);
    boolean meansDirectory = last.isEmpty() || last.equals(".") || last.equals("..");
    String found = meansDirectory ? null : asFile(target, extensions);
    if (found == null && disk.isDirectory(target)) {
      found = asDirectory(target, extensions, request);
    }
    return found == null ? null : identity(found, isMain);
  }

  public JsException notFound(String request, String details) {
    JsError error =
        Errors.create(
            realm, Intrinsic.ERROR_PROTOTYPE, "Cannot find module '" + request + "'" + details);
    error.put("code", "MODULE_NOT_FOUND");
    return new JsException(error);
  }

  private List<String> conditions() {
    return givenConditions != null ? givenConditions : imports().conditions("require");
  }

  private String exported(Manifest manifest, PackageRequest request) {
    return fileAt(
        new PackageMap(imports(), manifest, request.subpath(), conditions(), null).exported(),
        manifest);
  }

  private String fileAt(String url, Manifest manifest) {
    if (url.startsWith(BuiltinNames.SCHEME)) {
      return url;
    }
    String path = ImportResolver.pathOf(url, null);
    if (!disk.isFile(path)) {
      throw blame(notFound(path, ""), manifest);
    }
    return identity(path, false);
  }

  private String identity(String file, boolean isMain) {
    return flags.isOn(isMain ? Flag.PRESERVE_SYMLINKS_MAIN : Flag.PRESERVE_SYMLINKS)
        ? file
        : disk.realPath(file);
  }

  private @Nullable String asFile(String target, List<String> extensions) {
    return disk.isFile(target) ? target : withExtension(target, extensions);
  }

  private @Nullable String withExtension(String stem, List<String> extensions) {
    for (String extension : extensions) {
      if (disk.isFile(stem + extension)) {
        return stem + extension;
      }
    }
    return null;
  }

  private @Nullable String index(String directory, List<String> extensions) {
    return withExtension(FileNames.child(directory, "index"), extensions);
  }

  private @Nullable String asDirectory(String directory, List<String> extensions, String request) {
    Manifest manifest = disk.manifest(directory);
    if (manifest == null || manifest.main() == null || manifest.main().isEmpty()) {
      return index(directory, extensions);
    }
    String entry = FileNames.join(directory, manifest.main());
    String found = asFile(entry, extensions);
    found = found != null ? found : index(entry, extensions);
    if (found != null) {
      return found;
    }
    found = index(directory, extensions);
    if (found == null) {
      JsException error =
          blame(notFound(entry, ". It is the \"main\" of a package.json"), manifest);
      ((JsObject) error.value()).put("requestPath", request);
      throw error;
    }
    Host.of(realm)
        .warn(
            "DeprecationWarning",
            "Invalid 'main' field in '%s' of '%s'.".formatted(manifest.file(), manifest.main()),
            "DEP0128");
    return found;
  }

  private static JsException blame(JsException error, Manifest manifest) {
    ((JsObject) error.value()).put("path", manifest.file());
    return error;
  }
}
