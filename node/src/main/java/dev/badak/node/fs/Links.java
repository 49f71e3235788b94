package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.PATH_MAX;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Gives files names, and takes them away. */
final class Links {
  private Links() {}

  static Request<?> link(Arguments arguments) {
    FilePath existing = arguments.path(0, "existingPath");
    FilePath added = arguments.path(1, "newPath");
    return Request.of(() -> SystemCalls.call("link", existing, added));
  }

  static Request<?> rename(Arguments arguments) {
    FilePath from = arguments.path(0, "oldPath");
    FilePath to = arguments.path(1, "newPath");
    return Request.of(() -> SystemCalls.call("rename", from, to));
  }

  static Request<?> unlink(Arguments arguments) {
    FilePath path = arguments.path();
    return Request.of(() -> SystemCalls.call("unlink", path));
  }

  /** Only Windows has a use for the type. */
  static Request<?> symlink(Arguments arguments) {
    Object type = arguments.get(2);
    if (!Oddball.isNullish(type)
        && !(Strings.isString(type)
            && List.of("dir", "file", "junction").contains(Strings.flat(type)))) {
      throw NodeErrors.invalidValue(
          "type", type, "must be one of: 'dir', 'file', 'junction', null, undefined");
    }
    FilePath target =
        FilePath.verbatim(FilePath.bytesOf(arguments.realm, "target", arguments.get(0)));
    FilePath path = arguments.path(1, "path");
    return Request.of(() -> SystemCalls.call("symlink", target, path));
  }

  static Request<?> readlink(Arguments arguments) {
    FileOptions options = arguments.options(1);
    FilePath path = arguments.path();
    return Request.of(
        () -> {
          try (Arena arena = Arena.ofConfined()) {
            MemorySegment memory = arena.allocate(PATH_MAX);
            SystemCalls.call("readlink", path, memory, PATH_MAX);
            return Libc.bytesAt(Libc.fields(memory), 0);
          }
        },
        target -> options.toName(arguments.realm, target));
  }
}
