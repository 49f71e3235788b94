package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_RDONLY;

import dev.badak.node.host.Host;
import dev.badak.node.posix.Descriptors;
import dev.badak.runtime.object.Realm;

/** Opens and closes descriptors. Those that a program leaves open are closed with its host. */
final class OpenFiles {
  static final int USUAL_MODE = 0666;

  private OpenFiles() {}

  static Request<?> open(Arguments arguments) {
    FilePath path = arguments.path();
    int flags = Arguments.flags(arguments.get(1), O_RDONLY);
    int mode = Arguments.mode("mode", arguments.get(2), USUAL_MODE);
    return open(arguments.realm, "open", path, flags, mode);
  }

  static Request<?> open(Realm realm, String syscall, FilePath path, int flags, int mode) {
    Descriptors descriptors = Host.of(realm).descriptors();
    return Request.<Integer>of(
        () -> descriptors.adopt(SystemFile.open(syscall, path, flags, mode).number()),
        number -> number);
  }

  static Request<?> close(Arguments arguments) {
    return Request.of(arguments.descriptor()::close);
  }
}
