package dev.badak.node.resolve;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.url.Escaping;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One look-up in a package's {@code exports} or {@code imports}. Results are URLs. */
final class PackageMap {
  /** The result for a target of null, which unlike a condition that fails ends the search. */
  private static final String WITHHELD = "";

  private static final String BAD_TARGET = "ERR_INVALID_PACKAGE_TARGET";

  private final ImportResolver resolver;
  private final Manifest manifest;
  private final List<String> conditions;
  private final @Nullable String importer;
  private final String request;

  /** The key that matched, and what its star stands for. */
  private String key = ".";

  private @Nullable String star;

  /** The request is a subpath, or starts with {@code #}. */
  PackageMap(
      ImportResolver resolver,
      Manifest manifest,
      String request,
      List<String> conditions,
      @Nullable String importer) {
    this.resolver = resolver;
    this.manifest = manifest;
    this.request = request;
    this.conditions = conditions;
    this.importer = importer;
  }

  String exported() {
    Object exports = requireNonNull(manifest.exports());
    String url;
    if (exports instanceof JsObject map && listsSubpaths(map)) {
      url = match(map);
    } else {
      url = request.equals(".") ? follow(exports) : null;
    }
    if (url == null || url.equals(WITHHELD)) {
      String problem =
          request.equals(".")
              ? "No \"exports\" main defined"
              : "Package subpath '" + request + "' is not defined by \"exports\"";
      throw NodeErrors.error("ERR_PACKAGE_PATH_NOT_EXPORTED", problem + " in " + place());
    }
    return url;
  }

  @Nullable String imported() {
    String url = manifest.imports() == null ? null : match(manifest.imports());
    return WITHHELD.equals(url) ? null : url;
  }

  private boolean listsSubpaths(JsObject map) {
    List<Object> keys = map.ownKeys();
    int subpaths = 0;
    for (Object each : keys) {
      subpaths += each.toString().startsWith(".") ? 1 : 0;
    }
    if (subpaths != 0 && subpaths != keys.size()) {
      throw Manifest.invalid(
          manifest.file(), "\"exports\" cannot contain some keys starting with '.' and some not.");
    }
    return subpaths != 0;
  }

  private @Nullable String match(JsObject map) {
    key = request;
    if (request.contains("*") || request.endsWith("/") || !map.hasOwn(request)) {
      String best = null;
      for (Object each : map.ownKeys()) {
        String pattern = each.toString();
        if (fits(pattern) && (best == null || isMoreSpecific(pattern, best))) {
          best = pattern;
        }
      }
      if (best == null) {
        return null;
      }
      key = best;
      int at = key.indexOf('*');
      star = request.substring(at, at + request.length() - key.length() + 1);
    }
    return follow(map.get(key));
  }

  private boolean fits(String pattern) {
    int at = pattern.indexOf('*');
    return at >= 0
        && at == pattern.lastIndexOf('*')
        && request.length() >= pattern.length()
        && request.startsWith(pattern.substring(0, at))
        && request.endsWith(pattern.substring(at + 1));
  }

  private static boolean isMoreSpecific(String pattern, String other) {
    int lead = pattern.indexOf('*') - other.indexOf('*');
    return lead != 0 ? lead > 0 : pattern.length() > other.length();
  }

  /** Null if no condition applies. */
  private @Nullable String follow(Object target) {
    if (Strings.isString(target)) {
      return locate(Strings.flat(target));
    } else if (target instanceof JsArray choices) {
      return firstValid(choices);
    } else if (target instanceof JsObject branches) {
      return firstApplying(branches);
    } else if (target == NULL) {
      return WITHHELD;
    }
    throw badTarget(toText(target));
  }

  private @Nullable String firstValid(JsArray choices) {
    String fallback = choices.length == 0 ? WITHHELD : null;
    JsException failure = null;
    for (int i = 0; i < choices.length; i++) {
      try {
        String url = follow(choices.get(i));
        if (WITHHELD.equals(url)) {
          fallback = WITHHELD;
          failure = null;
        } else if (url != null) {
          return url;
        }
      } catch (JsException thrown) {
        if (!ImportResolver.hasCode(thrown, BAD_TARGET)) {
          throw thrown;
        }
        failure = thrown;
      }
    }
    if (failure != null) {
      throw failure;
    }
    return fallback;
  }

  private @Nullable String firstApplying(JsObject branches) {
    // An object lists its indices first, so none goes unnoticed.
    for (Object condition : branches.ownKeys()) {
      if (condition instanceof Long) {
        throw Manifest.invalid(
            manifest.file(), "\"exports\" cannot contain numeric property keys.");
      }
      if (condition.equals("default") || conditions.contains(condition.toString())) {
        String url = follow(branches.get(condition));
        if (url != null) {
          return url;
        }
      }
    }
    return null;
  }

  private String locate(String target) {
    String base = ModuleUrls.fromPath(manifest.file());
    String filled = star == null ? target : target.replace("*", star);
    if (!target.startsWith("./")) {
      if (!isImport()
          || target.startsWith("../")
          || target.startsWith("/")
          || ModuleUrls.parse(target, null) != null) {
        throw badTarget(target);
      }
      return resolver.inPackages(filled, base, conditions);
    } else if (escapes(target.substring(2))) {
      throw badTarget(target);
    } else if (star != null && escapes(star)) {
      throw ImportResolver.badSpecifier(
          request,
          "request is not a valid match in pattern \"%s\" for the \"%s\" resolution of %s"
              .formatted(key, field(), manifest.file()),
          importer);
    }
    String url = requireNonNull(ModuleUrls.parse(filled, base));
    // A URL drops tabs and line breaks, which can hide a "..".
    if (!url.startsWith(base.substring(0, base.lastIndexOf('/') + 1))) {
      throw badTarget(target);
    }
    return url;
  }

  /** Whether the path could lead out of the package, or into another one. */
  private static boolean escapes(String path) {
    for (String written : path.replace('\\', '/').split("/", -1)) {
      String segment = Escaping.decode(written);
      if (segment.equals(".")
          || segment.equals("..")
          || segment.equalsIgnoreCase(FileNames.NODE_MODULES)) {
        return true;
      }
    }
    return false;
  }

  private JsException badTarget(String target) {
    String subject =
        key.equals(".")
            ? "main target \"" + target + "\" defined"
            : "target \"" + target + "\" defined for '" + key + "'";
    String hint = isImport() || target.startsWith("./") ? "" : "; targets must start with \"./\"";
    return NodeErrors.error(
        BAD_TARGET,
        "Invalid \"%s\" %s in the package config %s%s".formatted(field(), subject, place(), hint));
  }

  private boolean isImport() {
    return request.startsWith("#");
  }

  private String field() {
    return isImport() ? "imports" : "exports";
  }

  private String place() {
    return manifest.file() + ImportResolver.importedFrom(importer);
  }
}
