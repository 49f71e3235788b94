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
    Descriptors own = Host.of(arguments.realm).descriptors();
    Descriptors keeper =
        arguments.form == Form.PROMISE || own.tracksNumbers ? own : own.ofMainThread();
    BareNumbers watcher = BareNumbers.watching(arguments);
    return Request.<Integer>of(
        () -> keeper.adopt(SystemFile.open("open", path, flags, mode).number()),
        number -> watcher == null ? number : (Object) watcher.opened(number));
  }

  static Request<?> open(Realm realm, String syscall, FilePath path, int flags, int mode) {
    Descriptors descriptors = Host.of(realm).descriptors();
    return Request.<Integer>of(
        () -> descriptors.adopt(SystemFile.open(syscall, path, flags, mode).number()),
        number -> number);
  }

  static Request<?> close(Arguments arguments) {
    FileNumber file = arguments.descriptor();
    BareNumbers watcher = BareNumbers.watching(arguments);
    if (watcher != null) {
      watcher.closing(file.number());
    }
    return Request.of(file::close);
  }
}
