package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_RDWR;
import static dev.badak.node.posix.Platform.S_IFIFO;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Invocation;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;

/**
 * A descriptor that a script has named. The first three are the invocation's streams, which are the
 * system's descriptors only if the program has the process to itself.
 */
record FileNumber(Invocation invocation, Descriptors descriptors, int number) {
  private static final int STANDARD_COUNT = 3;

  boolean isStandard() {
    return number < STANDARD_COUNT;
  }

  /** Whether the system knows nothing of it. It then acts as a pipe. */
  boolean isImitation() {
    return isStandard() && !invocation.ownsProcess();
  }

  /** The number to give the system. */
  int forCall(String syscall) throws SystemException {
    requireOpen(syscall);
    if (isImitation()) {
      throw Errno.EINVAL.in(syscall);
    }
    return number;
  }

  /** For a transfer at the position. */
  OpenFile file(String syscall, long position) throws SystemException {
    requireOpen(syscall);
    if (!isStandard() || (position != OpenFile.CURRENT && !isImitation())) {
      return new SystemFile(number);
    }
    return number == 0
        ? new StreamFile(invocation.stdin(), null)
        : new StreamFile(null, number == 1 ? invocation.stdout() : invocation.stderr());
  }

  FileStatus status() throws SystemException {
    requireOpen("fstat");
    return isImitation() ? FileStatus.blank(S_IFIFO) : FileStatus.of(number);
  }

  void close() throws SystemException {
    if (!isStandard()) {
      Libc.check("close", descriptors.close(number));
      return;
    }
    requireOpen("close");
    descriptors.forget(number);
    if (!isImitation()) {
      // If the number fell free, the JVM would open some file of its own as standard output.
      FilePath nothing = FilePath.verbatim("/dev/null".getBytes(UTF_8));
      try (SystemFile filler = SystemFile.open(nothing, O_RDWR, 0)) {
        SystemCalls.callAs("close", "dup2", filler.number(), number);
      }
    }
  }

  private void requireOpen(String syscall) throws SystemException {
    if (descriptors.isClosed(number)) {
      throw Errno.EBADF.in(syscall);
    }
  }
}
