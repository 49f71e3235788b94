package dev.badak.node.loader;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the file that a relative or absolute request means. */
final class Resolver {
  private static final List<String> EXTENSIONS = List.of(".js", ".json");

  private final Realm realm;

  Resolver(Realm realm) {
    this.realm = realm;
  }

  static boolean isPath(String request) {
    return request.startsWith("./")
        || request.startsWith("../")
        || request.equals(".")
        || request.equals("..")
        || new File(request).isAbsolute();
  }

  /** The real path of the file, so that a module is loaded once under all its names. */
  @Nullable Path resolve(Path directory, String request) {
    try {
      Path target = directory.resolve(request).normalize();
      String last = request.substring(request.lastIndexOf('/') + 1);
      boolean meansDirectory = last.isEmpty() || last.equals(".") || last.equals("..");
      Path found = meansDirectory ? null : asFile(target);
      found = found != null ? found : asDirectory(target);
      return found == null ? null : found.toRealPath();
    } catch (InvalidPathException | IOException unreachable) {
      return null;
    }
  }

  private static @Nullable Path asFile(Path target) {
    return isFile(target) ? target : withExtension(target);
  }

  private static @Nullable Path withExtension(Path target) {
    for (String extension : EXTENSIONS) {
      Path candidate = Path.of(target + extension);
      if (isFile(candidate)) {
        return candidate;
      }
    }
    return null;
  }

  private @Nullable Path asDirectory(Path directory) {
    Path manifest = directory.resolve("package.json");
    Object main =
        isFile(manifest) && SourceFiles.readJson(realm, manifest) instanceof JsObject fields
            ? fields.get("main")
            : UNDEFINED;
    Path found = null;
    if (Strings.isString(main) && Strings.length(main) > 0) {
      Path entry = directory.resolve(Strings.flat(main)).normalize();
      found = asFile(entry);
      found = found != null ? found : withExtension(entry.resolve("index"));
    }
    return found != null ? found : withExtension(directory.resolve("index"));
  }

  private static boolean isFile(Path path) {
    File file = path.toFile();
    return file.exists() && !file.isDirectory();
  }
}
