package dev.badak.node.path;

import java.util.List;

/** Paths whose only separator, and only root, is a slash. */
public final class PosixStyle extends PathStyle {
  public static final PathStyle INSTANCE = new PosixStyle();

  private PosixStyle() {
    super('/');
  }

  @Override
  boolean isSeparator(char c) {
    return c == '/';
  }

  @Override
  int rootLength(String path) {
    return isAbsolute(path) ? 1 : 0;
  }

  @Override
  boolean isAbsolute(String path) {
    return path.startsWith("/");
  }

  @Override
  public String normalize(String path) {
    return isAbsolute(path) ? "/" + tidy(path, 1, true) : tidy(path, 0, false);
  }

  @Override
  String join(List<String> parts) {
    return normalize(concatenate(parts));
  }

  @Override
  public String resolve(List<String> paths, Origin origin) {
    int first = paths.size() - 1;
    while (first >= 0 && !isAbsolute(paths.get(first))) {
      first--;
    }
    String path =
        first >= 0
            ? concatenate(paths.subList(first, paths.size()))
            : concatenate(List.of(origin.directory(), concatenate(paths)));
    String names = simplify(path, 0, isAbsolute(path));
    return isAbsolute(path) ? "/" + names : names.isEmpty() ? "." : names;
  }

  @Override
  String relative(String from, String to, Origin origin) {
    List<String> start = namesOf(resolve(List.of(from), origin));
    List<String> end = namesOf(resolve(List.of(to), origin));
    return route(start, end, sharedLength(start, end));
  }

  /** POSIX lets a system give two leading slashes a meaning, so they are kept. */
  @Override
  String dirname(String path) {
    String parent = super.dirname(path);
    return parent.equals("/") && path.length() > 2 && path.charAt(1) == '/' && path.charAt(2) != '/'
        ? "//"
        : parent;
  }

  @Override
  String toNamespaced(String path, Origin origin) {
    return path;
  }
}
