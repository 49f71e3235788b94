package dev.badak.node.url;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** Between {@code file:} URLs and POSIX paths. */
public final class FileUrls {
  private FileUrls() {}

  /** The path must be absolute. */
  public static Url fromPath(String path) {
    Url url = new Url();
    url.scheme = "file";
    url.host = "";
    UrlParser.readPath(url, Escaping.FILE_PATH.encode(path));
    return url;
  }

  public static String toPath(Url url) {
    return Escaping.decode(encodedPath(url));
  }

  static String encodedPath(Url url) {
    requireFile(url);
    if (!url.hostname().isEmpty()) {
      throw NodeErrors.typeError(
          "ERR_INVALID_FILE_URL_HOST", "File URL host must be \"localhost\" or empty on linux");
    } else if (url.path.contains("%2F") || url.path.contains("%2f")) {
      throw NodeErrors.typeError(
          "ERR_INVALID_FILE_URL_PATH", "File URL path must not include encoded / characters");
    }
    return url.path;
  }

  static void requireFile(Url url) {
    if (!url.isFile()) {
      throw NodeErrors.typeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
    }
  }

  /** The URL that a script's value stands for, if it is an object like those of the class. */
  public static @Nullable Url ofObject(Object value) {
    return value instanceof JsObject object
            && !(value instanceof BufferView)
            && Strings.isString(object.get("href"))
            && Conversions.toBoolean(object.get("protocol"))
            && object.get("auth") == UNDEFINED
            && object.get("path") == UNDEFINED
        ? Url.parse(Conversions.toText(object.get("href")), null)
        : null;
  }
}
