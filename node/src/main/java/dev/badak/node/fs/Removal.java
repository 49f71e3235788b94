package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.DetailedErrors;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.error.SystemException;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** {@code rm}. It removes links, and never what they lead to. */
final class Removal extends Request<Boolean> {
  private static final Set<Errno> PASSING_FAILURES =
      Set.of(Errno.EBUSY, Errno.EMFILE, Errno.ENFILE, Errno.ENOTEMPTY, Errno.EPERM);

  private static final int USUAL_DELAY = 100;

  private final FilePath path;
  private final boolean isForced;
  private final boolean isRecursive;
  private final long retries;
  private final long delayMillis;

  Removal(Arguments arguments) {
    path = arguments.path();
    if (arguments.get(1) != UNDEFINED) {
      NodeErrors.requireObject("options", arguments.get(1));
    }
    isForced = Arguments.flag("options.force", arguments.option(1, "force"));
    isRecursive = Arguments.flag("options.recursive", arguments.option(1, "recursive"));
    retries = count(arguments, "maxRetries", 0, 0xFFFF_FFFFL);
    delayMillis = count(arguments, "retryDelay", USUAL_DELAY, Integer.MAX_VALUE);
  }

  private static long count(Arguments arguments, String key, long usual, long most) {
    Object value = arguments.option(1, key);
    return value == UNDEFINED ? usual : NodeErrors.requireInteger("options." + key, value, 0, most);
  }

  /** False for a directory that it may not remove. */
  @Override
  Boolean work() throws IOException {
    boolean isDirectory;
    try {
      isDirectory = FileStatus.of(path, false).type() == FileType.DIRECTORY;
    } catch (SystemException failure) {
      if (isForced && failure.is(Errno.ENOENT)) {
        return true;
      }
      throw failure;
    }
    if (isDirectory && !isRecursive) {
      return false;
    }
    for (long attempt = 1; ; attempt++) {
      try {
        remove(path, isDirectory);
        return true;
      } catch (SystemException failure) {
        if (!isRecursive || attempt > retries || !PASSING_FAILURES.contains(failure.errno())) {
          throw failure;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(attempt * delayMillis));
      }
    }
  }

  /** It is no failure if something else removes a file first. */
  private static void remove(FilePath path, boolean isDirectory) throws SystemException {
    try {
      if (!isDirectory) {
        SystemCalls.call("unlink", path);
        return;
      }
      // Asking first keeps the contents of what cannot be removed anyway, such as "link/".
      int result = SystemCalls.attempt("rmdir", path);
      if (result == -Errno.ENOTEMPTY.number || result == -Errno.EEXIST.number) {
        for (Entry entry : Entry.list(path, true)) {
          remove(path.child(entry.name), entry.type == FileType.DIRECTORY);
        }
      }
      if (result < 0) {
        SystemCalls.call("rmdir", path);
      }
    } catch (SystemException failure) {
      if (!failure.is(Errno.ENOENT)) {
        throw failure;
      }
    }
  }

  @Override
  Object toValue(Realm realm, Boolean isRemoved) {
    if (isRemoved) {
      return UNDEFINED;
    }
    int number = Errno.EISDIR.number;
    throw DetailedErrors.of(
        "ERR_FS_EISDIR", "Path is a directory", "rm", number, "is a directory", path.name());
  }
}
