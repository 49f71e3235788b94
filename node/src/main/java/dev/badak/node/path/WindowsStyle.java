package dev.badak.node.path;

import dev.badak.runtime.value.Strings;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Paths with either slash, which may start with a drive, a network share or a device. */
final class WindowsStyle extends PathStyle {
  private static final Set<String> DEVICES = Set.of("CON", "PRN", "AUX", "NUL");

  /**
   * A path's start.
   *
   * @param volume such as {@code C:} or {@code \\server\share}; empty if the path names none
   * @param end where the names begin
   */
  private record Root(String volume, boolean isAbsolute, int end) {}

  WindowsStyle() {
    super('\\');
  }

  @Override
  boolean isSeparator(char c) {
    return c == '\\' || c == '/';
  }

  @Override
  int driveLength(String path) {
    return path.length() >= 2
            && path.charAt(1) == ':'
            && (path.charAt(0) | 0x20) >= 'a'
            && (path.charAt(0) | 0x20) <= 'z'
        ? 2
        : 0;
  }

  /** The end of {@code \\server\share}, or zero. */
  private int shareLength(String path) {
    if (!isSeparatorAt(path, 0) || !isSeparatorAt(path, 1) || isSeparatorAt(path, 2)) {
      return 0;
    }
    int share = nextSeparator(path, 2);
    while (isSeparatorAt(path, share)) {
      share++;
    }
    return share >= path.length() ? 0 : nextSeparator(path, share);
  }

  @Override
  int rootLength(String path) {
    int volume = Math.max(driveLength(path), shareLength(path));
    return isSeparatorAt(path, volume) ? volume + 1 : volume;
  }

  @Override
  boolean isAbsolute(String path) {
    return isSeparatorAt(path, driveLength(path));
  }

  private Root rootOf(String path) {
    int share = shareLength(path);
    if (share == 0) {
      int drive = driveLength(path);
      return new Root(path.substring(0, drive), isAbsolute(path), drive);
    }
    List<String> names = namesOf(path.substring(0, share));
    String server = names.getFirst();
    return server.equals(".") || server.equals("?")
        ? new Root("\\\\" + server, true, 3)
        : new Root("\\\\" + server + "\\" + names.getLast(), true, share);
  }

  /** The end of a name such as {@code COM1:} at an index, or zero. */
  private static int deviceEnd(String path, int from) {
    int colon = path.indexOf(':', from);
    if (colon < 0 || colon - from > "COM1".length()) {
      return 0;
    }
    String name = path.substring(from, colon).toUpperCase(Locale.ROOT);

    boolean isPort =
        name.length() == 4
            && (name.startsWith("COM") || name.startsWith("LPT"))
            && "123456789¹²³".indexOf(name.charAt(3)) >= 0;
    return isPort || DEVICES.contains(name) ? colon + 1 : 0;
  }

  @Override
  public String normalize(String path) {
    Root root = rootOf(path);
    int device = deviceEnd(path, root.end() == 3 ? 4 : 0);
    if (device > 0 && root.end() == 3) {
      return "\\\\?\\" + path.substring(4, device) + "\\" + tidy(path, device, true);
    } else if (device > 0) {
      return ".\\" + path.substring(0, device) + tidy(path, device, false);
    }
    String names = tidy(path, root.end(), root.isAbsolute());
    if (root.isAbsolute()) {
      return root.volume() + "\\" + names;
    }
    // A relative path must not come out looking as if it named a drive.
    boolean isAmbiguous =
        driveLength(names) > 0 || path.endsWith(":") || path.contains(":\\") || path.contains(":/");
    return (root.volume().isEmpty() && isAmbiguous ? ".\\" : root.volume()) + names;
  }

  @Override
  String join(List<String> parts) {
    String joined = concatenate(parts);
    String first = "";
    for (int i = 0; first.isEmpty() && i < parts.size(); i++) {
      first = parts.get(i);
    }
    // Only the first part may ask for a share, and joining must not make one by accident.
    boolean isShare = first.length() > 2 && isSeparatorAt(first, 1) && !isSeparatorAt(first, 2);
    while (!isShare && isSeparatorAt(joined, 0) && isSeparatorAt(joined, 1)) {
      joined = joined.substring(1);
    }
    for (String name : joined.split("\\\\", -1)) {
      if (deviceEnd(name, 0) > 0) {
        return joined.replace('/', '\\');
      }
    }
    return normalize(joined);
  }

  @Override
  public String resolve(List<String> paths, Origin origin) {
    String volume = "";
    String names = "";
    boolean isAbsolute = false;
    for (int i = paths.size() - 1; i >= -1 && (volume.isEmpty() || !isAbsolute); i--) {
      String path = i >= 0 ? paths.get(i) : origin.directory();
      Root root = rootOf(path);
      volume = volume.isEmpty() ? root.volume() : volume;
      if (!root.volume().isEmpty() && !root.volume().equalsIgnoreCase(volume)) {
        isAbsolute |= i < 0;
      } else if (!isAbsolute) {
        names = path.substring(root.end()) + "\\" + names;
        isAbsolute = root.isAbsolute();
      }
    }
    String resolved = volume + (isAbsolute ? "\\" : "") + simplify(names, 0, isAbsolute);
    return resolved.isEmpty() ? "." : resolved;
  }

  @Override
  String relative(String from, String to, Origin origin) {
    String source = resolve(List.of(from), origin);
    String target = resolve(List.of(to), origin);
    List<String> start = namesOf(Strings.lowerEach(source));
    List<String> end = namesOf(Strings.lowerEach(target));
    int shared = sharedLength(start, end);
    boolean isElsewhere = shared == 0 && !start.isEmpty() && !end.isEmpty();
    return isElsewhere ? target : route(start, namesOf(target), shared);
  }

  @Override
  String toNamespaced(String path, Origin origin) {
    String resolved = path.isEmpty() ? "" : resolve(List.of(path), origin);
    if (resolved.length() <= 2) {
      return path;
    } else if (resolved.startsWith("\\\\") && "?.".indexOf(resolved.charAt(2)) < 0) {
      return "\\\\?\\UNC\\" + resolved.substring(2);
    }
    return driveLength(resolved) > 0 && isAbsolute(resolved) ? "\\\\?\\" + resolved : resolved;
  }
}
