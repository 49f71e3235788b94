package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.path.PosixStyle;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file's name as the system takes it: bytes, which need not be text. A relative name gets the
 * program's working directory in front, as the JVM's may be another.
 */
final class FilePath {
  private static final boolean JDK_SPEAKS_UTF8 =
      "UTF-8".equals(System.getProperty("sun.jnu.encoding"));

  private final byte[] bytes;

  /** Where the name that the script gave begins. */
  private final int start;

  private FilePath(byte[] bytes, int start) {
    this.bytes = bytes;
    this.start = start;
  }

  /** The file that an argument names. */
  static FilePath of(Realm realm, String role, Object value) {
    return resolve(realm, bytesOf(realm, role, value));
  }

  static FilePath resolve(Realm realm, byte[] name) {
    if (name.length == 0 || name[0] == '/') {
      return verbatim(name);
    }
    byte[] whole = join(Utf8.encode(Host.of(realm).directory().toString()), name);
    return new FilePath(whole, whole.length - name.length);
  }

  /** For the contents of a link, which stay relative. */
  static FilePath verbatim(byte[] name) {
    return new FilePath(name, 0);
  }

  /** Checks that the argument is a string, bytes or a file URL. */
  static byte[] bytesOf(Realm realm, String role, Object value) {
    Object name = isUrl(value) ? pathOfUrl(realm, value) : value;
    byte[] bytes;
    if (Strings.isString(name)) {
      bytes = Utf8.encode(Strings.flat(name));
    } else if (name instanceof JsTypedArray array && array.type == ElementType.UINT8) {
      bytes = array.copyOfBytes();
    } else {
      throw NodeErrors.invalidType(role, "of type string or an instance of Buffer or URL", name);
    }
    for (byte unit : bytes) {
      if (unit == 0) {
        throw NodeErrors.invalidValue(
            role, name, "must be a string, Uint8Array, or URL without null bytes");
      }
    }
    return bytes;
  }

  /** Any implementation's URL will do, but not the result of {@code url.parse}. */
  static boolean isUrl(Object value) {
    return value instanceof JsObject url
        && Conversions.toBoolean(url.get("href"))
        && Conversions.toBoolean(url.get("protocol"))
        && url.get("path") == UNDEFINED;
  }

  static Object pathOfUrl(Realm realm, Object url) {
    return Access.invoke(realm, Host.of(realm).parts.get("url"), "fileURLToPath", url);
  }

  /** The two with one slash between them. */
  static byte[] join(byte[] directory, byte[] name) {
    boolean hasSlash = directory.length == 0 || directory[directory.length - 1] == '/';
    int offset = directory.length + (hasSlash ? 0 : 1);
    byte[] joined = Arrays.copyOf(directory, offset + name.length);
    if (!hasSlash) {
      joined[directory.length] = '/';
    }
    System.arraycopy(name, 0, joined, offset, name.length);
    return joined;
  }

  byte[] bytes() {
    return bytes;
  }

  /** As the script gave it. */
  String name() {
    return new String(bytes, start, bytes.length - start, UTF_8);
  }

  FilePath child(byte[] name) {
    return new FilePath(join(bytes, name), start);
  }

  /** Null if the script's name for the file does not mention its directory. */
  @Nullable FilePath parent() {
    int end = bytes.length;
    while (end > start && bytes[end - 1] == '/') {
      end--;
    }
    while (end > start && bytes[end - 1] != '/') {
      end--;
    }
    return end - 1 > start ? new FilePath(Arrays.copyOf(bytes, end - 1), start) : null;
  }

  /** The absolute name, with its dots worked out from the text alone. */
  FilePath normalized(Realm realm) {
    byte[] absolute = bytes.length == 0 ? resolve(realm, new byte[] {'.'}).bytes : bytes;
    // Latin-1 carries any bytes through a string unchanged.
    String text = PosixStyle.INSTANCE.normalize(Encoding.LATIN1.toText(absolute));
    boolean hasSlash = text.length() > 1 && text.endsWith("/");
    return verbatim(Encoding.LATIN1.toBytes(text.substring(0, text.length() - (hasSlash ? 1 : 0))));
  }

  /** Null if the JDK would take the name for another: it drops a final slash, and needs text. */
  @Nullable String forJdk() {
    if (bytes.length == 0 || (bytes.length > 1 && bytes[bytes.length - 1] == '/')) {
      return null;
    }
    String text = new String(bytes, UTF_8);
    return isExact(text) ? text : null;
  }

  /** Whether a name passes between the JDK and the system without loss. */
  static boolean isExact(String name) {
    return name.indexOf('\uFFFD') < 0
        && (JDK_SPEAKS_UTF8
            || (name.indexOf('?') < 0 && Utf8.encode(name).length == name.length()));
  }

  /** What the JDK's failure with this file would have been as a system call's. */
  SystemException failure(String syscall, IOException cause) {
    return Errno.of(cause).in(syscall).at(name());
  }
}
