package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes directories, and removes empty ones. */
final class Directories {
  private static final int USUAL_MODE = 0777;

  /** What {@code mkdtemp} replaces. */
  private static final int RANDOM_LETTERS = 6;

  private Directories() {}

  static Request<?> mkdir(Arguments arguments) {
    FilePath path = arguments.path();
    Object options = arguments.get(1);
    boolean isRecursive = Arguments.flag("options.recursive", arguments.option(1, "recursive"));
    int mode =
        Numbers.isNumber(options) || Strings.isString(options)
            ? Arguments.mode("mode", options)
            : Arguments.mode("options.mode", arguments.option(1, "mode"), USUAL_MODE);
    if (!isRecursive) {
      return Request.of(() -> make(path, mode));
    }
    return Request.<Object>of(
        () -> {
          try {
            FilePath first = makeWithParents(path, mode);
            return first == null ? UNDEFINED : first.name();
          } catch (SystemException failure) {
            throw failure.at(path.name());
          }
        },
        first -> first);
  }

  private static void make(FilePath path, int mode) throws SystemException {
    String name = mode == USUAL_MODE ? path.forJdk() : null;
    if (name == null) {
      SystemCalls.call("mkdir", path, mode);
      return;
    }
    try {
      Files.createDirectory(Path.of(name));
    } catch (IOException failure) {
      throw path.failure("mkdir", failure);
    }
  }

  /** Gives the first directory that it made, if it made any. */
  private static @Nullable FilePath makeWithParents(FilePath path, int mode)
      throws SystemException {
    try {
      return makeUnlessPresent(path, mode) ? path : null;
    } catch (SystemException failure) {
      FilePath parent = path.parent();
      if (!failure.is(Errno.ENOENT) || parent == null) {
        throw failure;
      }
      FilePath first = makeWithParents(parent, mode);
      return makeUnlessPresent(path, mode) && first == null ? path : first;
    }
  }

  private static boolean makeUnlessPresent(FilePath path, int mode) throws SystemException {
    try {
      make(path, mode);
      return true;
    } catch (SystemException failure) {
      if (!failure.is(Errno.ENOENT) && Exists.isDirectory(path)) {
        return false;
      }
      throw failure;
    }
  }

  static Request<?> mkdtemp(Arguments arguments) {
    FileOptions options = arguments.options(1);
    byte[] prefix = FilePath.bytesOf(arguments.realm, "prefix", arguments.get(0));
    byte[] name = Arrays.copyOf(prefix, prefix.length + RANDOM_LETTERS);
    Arrays.fill(name, prefix.length, name.length, (byte) 'X');
    FilePath template = FilePath.resolve(arguments.realm, name);
    return Request.of(
        () -> {
          try (Arena arena = Arena.ofConfined()) {
            long result = Libc.callPointer("mkdtemp", Libc.string(arena, template.bytes()));
            if (result < 0) {
              throw new SystemException(result, "mkdtemp").at(template.name());
            }
            return Libc.bytesAt(result + template.bytes().length - name.length);
          }
        },
        made -> options.toName(arguments.realm, made));
  }

  static Request<?> rmdir(Arguments arguments) {
    FilePath path = arguments.path();
    if (arguments.get(1) != UNDEFINED) {
      Object recursive = NodeErrors.requireObject("options", arguments.get(1)).get("recursive");
      if (recursive != UNDEFINED) {
        throw NodeErrors.invalidValue("options.recursive", recursive, "is no longer supported");
      }
    }
    return Request.of(() -> SystemCalls.call("rmdir", path));
  }
}
