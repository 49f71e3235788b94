package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.nio.file.FileSystems;
import java.nio.file.OpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An {@code options} argument: an object, an encoding's name, or nothing. */
final class FileOptions {
  private final Object given;

  FileOptions(Object given) {
    if (!(given instanceof JsObject || given instanceof Oddball || Strings.isString(given))) {
      throw NodeErrors.invalidType("options", "one of type string or object", given);
    }
    this.given = given;
  }

  private Object get(String key) {
    return given instanceof JsObject object ? object.get(key) : UNDEFINED;
  }

  /** Null if the script wants bytes. */
  @Nullable Encoding encoding() {
    Object name = Strings.isString(given) ? given : get("encoding");
    if (!Conversions.toBoolean(name) || Equality.strict(name, "buffer")) {
      return null;
    }
    Encoding encoding = Strings.isString(name) ? Encoding.named(Strings.flat(name)) : null;
    if (encoding == null) {
      throw NodeErrors.invalidValue("encoding", name, "is invalid encoding");
    }
    return encoding;
  }

  boolean flush() {
    return Conversions.toBoolean(get("flush"));
  }

  Set<OpenOption> flag(String usual) {
    Object flag = get("flag");
    return switch (Oddball.isNullish(flag) ? usual : Errors.describe(flag)) {
      case "r", "rs", "sr" -> Set.of(READ);
      case "r+" -> Set.of(READ, WRITE);
      case "rs+", "sr+" -> Set.of(READ, WRITE, SYNC);
      case "w" -> Set.of(WRITE, CREATE, TRUNCATE_EXISTING);
      case "w+" -> Set.of(READ, WRITE, CREATE, TRUNCATE_EXISTING);
      case "wx", "xw", "ax", "xa" -> Set.of(WRITE, CREATE_NEW);
      case "wx+", "xw+", "ax+", "xa+" -> Set.of(READ, WRITE, CREATE_NEW);
      case "a" -> Set.of(APPEND, CREATE);
      case "as", "sa" -> Set.of(APPEND, CREATE, SYNC);
      // Java cannot open a file both to read and to append, and no operation here does both.
      case "a+", "as+", "sa+" ->
          usual.equals("r") ? Set.of(READ, WRITE, CREATE) : Set.of(APPEND, CREATE);
      default -> throw NodeErrors.invalidValue("flags", flag, "is invalid");
    };
  }

  /** The permissions of a file that is created. */
  FileAttribute<?>[] mode() {
    Object mode = get("mode");
    if (Oddball.isNullish(mode)
        || !FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      return new FileAttribute<?>[0];
    }
    long bits =
        Strings.isString(mode) && Strings.flat(mode).matches("[0-7]{1,10}")
            ? Long.parseLong(Strings.flat(mode), 8)
            : NodeErrors.requireInteger("mode", mode, 0, 0xFFFF_FFFFL);
    char[] letters = "rwxrwxrwx".toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (bits & (0400 >> i)) == 0 ? '-' : letters[i];
    }
    Set<PosixFilePermission> permissions = PosixFilePermissions.fromString(new String(letters));
    return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
  }
}
