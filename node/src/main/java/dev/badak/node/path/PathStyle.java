package dev.badak.node.path;

import java.util.ArrayList;
import java.util.List;

/** What the two styles of path share. They differ in their separators and in their roots. */
public abstract sealed class PathStyle permits PosixStyle, WindowsStyle {
  /** Where relative paths start. It is asked only when a path needs it. */
  public interface Origin {
    String directory();
  }

  /** The pieces that {@code path.parse} reports. */
  record Pieces(String root, String directory, String base, String extension) {
    String name() {
      return base.substring(0, base.length() - extension.length());
    }
  }

  final char separator;

  PathStyle(char separator) {
    this.separator = separator;
  }

  abstract boolean isSeparator(char c);

  /** How much of the path's start says where it begins, with one separator after that. */
  abstract int rootLength(String path);

  abstract boolean isAbsolute(String path);

  public abstract String normalize(String path);

  abstract String join(List<String> parts);

  public abstract String resolve(List<String> paths, Origin origin);

  abstract String relative(String from, String to, Origin origin);

  abstract String toNamespaced(String path, Origin origin);

  /** Where the last name may begin at the earliest, for {@link #basename}. */
  int driveLength(String path) {
    return 0;
  }

  String dirname(String path) {
    int root = rootLength(path);
    int name = startOfName(path, root, endOfName(path, root));
    return name > root ? path.substring(0, name - 1) : root == 0 ? "." : path.substring(0, root);
  }

  final String basename(String path, String suffix) {
    if (path.equals(suffix)) {
      return "";
    }
    int drive = driveLength(path);
    int end = endOfName(path, drive);
    String name = path.substring(startOfName(path, drive, end), end);
    return name.length() > suffix.length() && name.endsWith(suffix)
        ? name.substring(0, name.length() - suffix.length())
        : name;
  }

  final String extname(String path) {
    return extensionOf(basename(path, ""));
  }

  final Pieces parse(String path) {
    int root = rootLength(path);
    int end = endOfName(path, root);
    int start = startOfName(path, root, end);
    String base = path.substring(start, end);
    String directory = path.substring(0, start > root ? start - 1 : root);
    return new Pieces(path.substring(0, root), directory, base, extensionOf(base));
  }

  private static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= 0 || name.equals("..") ? "" : name.substring(dot);
  }

  private int endOfName(String path, int floor) {
    int end = path.length();
    while (end > floor && isSeparator(path.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  private int startOfName(String path, int floor, int end) {
    int start = end;
    while (start > floor && !isSeparator(path.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  final boolean isSeparatorAt(String path, int index) {
    return index >= 0 && index < path.length() && isSeparator(path.charAt(index));
  }

  /** The index of the next separator, or the path's length. */
  final int nextSeparator(String path, int from) {
    int index = from;
    while (index < path.length() && !isSeparator(path.charAt(index))) {
      index++;
    }
    return index;
  }

  /**
   * The names from an index on, without empty ones and dots, and with each {@code ..} cancelling
   * the name before it. One that has nothing to cancel stays, unless the path has a root.
   */
  final String simplify(String path, int from, boolean isRooted) {
    StringBuilder names = new StringBuilder(path.length());
    int climbed = 0;
    for (int start = from, end; start < path.length(); start = end + 1) {
      end = nextSeparator(path, start);
      boolean isUp = end - start == 2 && path.startsWith("..", start);
      if (isUp && names.length() > climbed) {
        int cut = names.length() - 1;
        while (cut > 0 && names.charAt(cut) != separator) {
          cut--;
        }
        names.setLength(cut);
      } else if (isUp ? !isRooted : end - start > (path.charAt(start) == '.' ? 1 : 0)) {
        (names.isEmpty() ? names : names.append(separator)).append(path, start, end);
        climbed = isUp ? names.length() : climbed;
      }
    }
    return names.toString();
  }

  /** The same, keeping a final separator, and with a dot for a relative path that has no names. */
  final String tidy(String path, int from, boolean isRooted) {
    String names = simplify(path, from, isRooted);
    String shown = names.isEmpty() && !isRooted ? "." : names;
    return !shown.isEmpty() && isSeparatorAt(path, path.length() - 1) ? shown + separator : shown;
  }

  /** The parts that are not empty, with a separator between each two. */
  final String concatenate(List<String> parts) {
    StringBuilder joined = new StringBuilder();
    for (String part : parts) {
      if (!part.isEmpty()) {
        (joined.isEmpty() ? joined : joined.append(separator)).append(part);
      }
    }
    return joined.toString();
  }

  /** The way from one list of names to another, of which the first {@code shared} are the same. */
  final String route(List<String> from, List<String> to, int shared) {
    StringBuilder route = new StringBuilder();
    for (int i = shared; i < from.size(); i++) {
      route.append("..").append(separator);
    }
    for (int i = shared; i < to.size(); i++) {
      route.append(to.get(i)).append(separator);
    }
    return route.substring(0, Math.max(route.length() - 1, 0));
  }

  final List<String> namesOf(String path) {
    List<String> names = new ArrayList<>();
    for (int start = 0, end; start < path.length(); start = end + 1) {
      end = nextSeparator(path, start);
      if (end > start) {
        names.add(path.substring(start, end));
      }
    }
    return names;
  }

  static int sharedLength(List<String> one, List<String> other) {
    int shared = 0;
    while (shared < Math.min(one.size(), other.size())
        && one.get(shared).equals(other.get(shared))) {
      shared++;
    }
    return shared;
  }
}
