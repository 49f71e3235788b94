package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.PATH_MAX;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;

/**
 * {@code realpath}. Unless it is native it works out {@code ..} before it follows links, and its
 * error names the first file that is missing.
 */
final class RealPath extends Request<byte[]> {
  private final FileOptions options;
  private final FilePath path;
  private final boolean isNative;

  RealPath(Arguments arguments, boolean isNative) {
    this.isNative = isNative;
    options = arguments.options(1);
    path = isNative ? arguments.path() : arguments.path().normalized(arguments.realm);
  }

  @Override
  byte[] work() throws IOException {
    try {
      return resolve();
    } catch (SystemException failure) {
      if (isNative) {
        throw failure;
      } else if (!failure.is(Errno.ENOENT)) {
        throw new SystemException(failure.number, "lstat").at(path.name());
      } else if (Exists.test(path)) {
        // The link to a pipe or a socket leads to something that has no name.
        return path.bytes();
      }
      FilePath missing = path;
      for (FilePath up = path.parent(); up != null && !Exists.test(up); up = up.parent()) {
        missing = up;
      }
      throw Errno.ENOENT.in("lstat").at(missing.name());
    }
  }

  private byte[] resolve() throws SystemException {
    String name = path.forJdk();
    try {
      String real = name == null ? null : Path.of(name).toRealPath().toString();
      if (real != null && FilePath.isExact(real)) {
        return real.getBytes(UTF_8);
      }
    } catch (IOException failure) {
      throw path.failure("realpath", failure);
    }
    try (Arena arena = Arena.ofConfined()) {
      long room = arena.allocate(PATH_MAX).address();
      long result = Libc.callPointer("realpath", Libc.string(arena, path.bytes()), room);
      if (result < 0) {
        throw new SystemException(result, "realpath").at(path.name());
      }
      return Libc.bytesAt(room);
    }
  }

  @Override
  Object toValue(Realm realm, byte[] real) {
    return options.toName(realm, real);
  }
}
