package dev.badak.node.resolve;

import org.jspecify.annotations.Nullable;

/**
 * A request such as {@code @scope/name/lib/a.js}, taken apart.
 *
 * @param subpath "." or one that starts with "./"
 */
record PackageRequest(String name, String subpath) {
  /** Null if no package can have the name. */
  static @Nullable PackageRequest parse(String request) {
    int end = request.indexOf('/');
    if (request.startsWith("@")) {
      if (end < 0) {
        return null;
      }
      end = request.indexOf('/', end + 1);
    }
    String name = end < 0 ? request : request.substring(0, end);
    return name.isEmpty() || name.startsWith(".") || name.contains("%") || name.contains("\\")
        ? null
        : new PackageRequest(name, "." + request.substring(name.length()));
  }
}
