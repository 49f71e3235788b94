package dev.badak.node.fs;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import java.io.File;

/** {@code exists}, which never fails: what is not a path names no file. */
final class Exists extends Request<Boolean> {
  private final FilePath path;

  Exists(Realm realm, Object value) {
    StackRoom.ensureAmple();
    path = pathOrEmpty(realm, value);
  }

  private static FilePath pathOrEmpty(Realm realm, Object value) {
    try {
      return FilePath.of(realm, "path", value);
    } catch (JsException invalid) {
      return FilePath.verbatim(new byte[0]);
    }
  }

  static boolean test(FilePath path) {
    String name = path.forJdk();
    return name != null
        ? new File(name).exists()
        : path.bytes().length > 0 && SystemCalls.attempt("access", path, 0) == 0;
  }

  /** Follows links. */
  static boolean isDirectory(FilePath path) {
    String name = path.forJdk();
    return name != null ? new File(name).isDirectory() : test(path.child(new byte[0]));
  }

  @Override
  Boolean work() {
    return test(path);
  }

  @Override
  Object toValue(Realm realm, Boolean exists) {
    return exists;
  }

  @Override
  Object[] forCallback(Object error, Object exists) {
    return new Object[] {exists};
  }
}
