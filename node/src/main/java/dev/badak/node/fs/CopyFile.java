package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_CREAT;
import static dev.badak.node.posix.Platform.O_EXCL;
import static dev.badak.node.posix.Platform.O_RDONLY;
import static dev.badak.node.posix.Platform.O_WRONLY;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;
import java.io.IOException;

/** {@code copyFile}: the contents and the permissions. */
final class CopyFile extends Request<Oddball> {
  private static final int EXCLUSIVE = 1;
  private static final int TRY_CLONE = 2;
  private static final int MUST_CLONE = 4;

  private static final long FICLONE = 0x40049409;
  private static final int LARGEST_RANGE = 1 << 30;
  private static final int PIECE = 1 << 16;

  private final FilePath from;
  private final FilePath to;
  private final int mode;

  CopyFile(Arguments arguments) {
    from = arguments.path(0, "src");
    to = arguments.path(1, "dest");
    mode = Arguments.bits(arguments.get(2));
  }

  @Override
  Oddball work() throws IOException {
    try (SystemFile source = SystemFile.open(from, O_RDONLY, 0)) {
      FileStatus original = FileStatus.of(source.number());
      if (original.type() == FileType.DIRECTORY) {
        throw Errno.EISDIR.in("read");
      }
      // Not truncated yet, as it may turn out to be the source.
      int flags = O_WRONLY | O_CREAT | ((mode & EXCLUSIVE) == 0 ? 0 : O_EXCL);
      try (SystemFile target = SystemFile.open(to, flags, original.mode())) {
        FileStatus existing = FileStatus.of(target.number());
        if (existing.type() != FileType.FILE) {
          transfer(source, target);
        } else if (!existing.isSameFile(original)) {
          replace(source, target, original.mode());
        }
      }
      return UNDEFINED;
    } catch (SystemException failure) {
      throw new SystemException(failure.number, "copyfile").between(from.name(), to.name());
    }
  }

  /** A copy that fails halfway is removed, so that nothing takes it for whole. */
  private void replace(SystemFile source, SystemFile target, int permissions)
      throws SystemException {
    SystemCalls.call("fchmod", target.number(), permissions);
    SystemCalls.call("ftruncate", target.number(), 0);
    try {
      transfer(source, target);
    } catch (SystemException failure) {
      SystemCalls.attempt("unlink", to);
      throw failure;
    }
  }

  private void transfer(SystemFile source, SystemFile target) throws SystemException {
    if ((mode & (TRY_CLONE | MUST_CLONE)) != 0) {
      int result = Libc.call("ioctl", target.number(), FICLONE, source.number());
      if (result == 0 || (mode & MUST_CLONE) != 0) {
        Libc.check("ioctl", result);
        return;
      }
    }
    // The kernel copies what it can. Reading finds the rest, or the true reason for a failure.
    int count;
    do {
      count =
          Libc.call("copy_file_range", source.number(), 0, target.number(), 0, LARGEST_RANGE, 0);
    } while (count > 0);
    byte[] piece = new byte[PIECE];
    while ((count = source.read(piece, 0, PIECE, OpenFile.CURRENT)) > 0) {
      target.writeAll(piece, 0, count);
    }
  }

  @Override
  Object toValue(Realm realm, Oddball nothing) {
    return nothing;
  }
}
