package dev.badak.node.resolve;

import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What resolution asks of the file system. What was found is remembered, except that a file is
 * there; what was missing never is, since programs write modules and then load them.
 */
public final class Disk {
  private final Realm realm;
  private final Set<String> directories = new HashSet<>();
  private final Map<String, String> realPaths = new HashMap<>();
  private final Map<String, Manifest> manifests = new HashMap<>();

  public Disk(Realm realm) {
    this.realm = realm;
  }

  /** Anything that is no directory counts, so that a pipe can be run. */
  public boolean isFile(String path) {
    File file = new File(path);
    return file.exists() && !file.isDirectory();
  }

  public boolean isDirectory(String path) {
    return directories.contains(path) || (new File(path).isDirectory() && directories.add(path));
  }

  /** Without symbolic links, so that a module is loaded once under all its names. */
  public String realPath(String path) {
    String real = realPaths.get(path);
    if (real == null) {
      try {
        real = Path.of(path).toRealPath().toString();
      } catch (IOException linksToNoFile) {
        // Such as /dev/stdin, when that is a pipe.
        real = path;
      }
      realPaths.put(path, real);
    }
    return real;
  }

  /** The directory's own {@code package.json}. */
  public @Nullable Manifest manifest(String directory) {
    Manifest manifest = manifests.get(directory);
    if (manifest == null) {
      String file = FileNames.child(directory, "package.json");
      if (isFile(file)) {
        manifest = Manifest.parse(realm, file, bytesOf(realm, new File(file), file));
        manifests.put(directory, manifest);
      }
    }
    return manifest;
  }

  /** The nearest {@code package.json} above a file, within the package that holds the file. */
  public @Nullable Manifest scope(String file) {
    for (String at = FileNames.directory(file); ; at = FileNames.directory(at)) {
      if (FileNames.base(at).equals(FileNames.NODE_MODULES)) {
        return null;
      }
      Manifest manifest = manifest(at);
      if (manifest != null || at.equals(FileNames.directory(at))) {
        return manifest;
      }
    }
  }

  /** The file's text without a byte order mark. */
  public String read(String file) {
    return withoutMark(readWithMark(file));
  }

  /** As Node's {@code require} hands it to {@code module._compile}. */
  public String readWithMark(String file) {
    return decode(bytesOf(realm, new File(file), file));
  }

  /**
   * The file's text without a byte order mark.
   *
   * @param name what an error calls the file
   */
  public static String read(Realm realm, File file, String name) {
    return textOf(bytesOf(realm, file, name));
  }

  private static byte[] bytesOf(Realm realm, File file, String name) {
    if (file.length() > Strings.MAX_LENGTH) {
      throw NodeErrors.rangeError(
          "ERR_FS_FILE_TOO_LARGE", name + " is longer than " + Strings.MAX_LENGTH + " bytes");
    }
    // A stream needs none of the channel classes, which nothing else loads at start-up.
    try (InputStream input = new FileInputStream(file)) {
      return input.readAllBytes();
    } catch (IOException failure) {
      throw new JsException(Errno.of(failure).toError(realm, "open", name));
    }
  }

  /** The text of a file's bytes, without a byte order mark. */
  public static String textOf(byte[] bytes) {
    return withoutMark(decode(bytes));
  }

  private static String decode(byte[] bytes) {
    return Utf8.decode(bytes, 0, bytes.length);
  }

  public static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
