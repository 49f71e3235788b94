package dev.badak.node.child;

import dev.badak.node.error.Errno;
import dev.badak.node.posix.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A started process. It keeps its id until it is reaped, so a signal cannot reach a stranger. */
final class Child {
  /** How often to look, on a kernel that has no descriptors for processes. */
  static final int CHECK_MILLIS = 5;

  private static final int PIDFD_OPEN = 434;
  private static final int WNOHANG = 1;

  /** Becomes readable when the process ends. Negative if there is none. */
  final int descriptor;

  private final int pid;
  private boolean hasEnded;
  private int status;

  Child(int pid) {
    this.pid = pid;
    this.descriptor = Libc.call("syscall", PIDFD_OPEN, pid, 0);
  }

  /** Zero, or a negated errno. */
  int kill(int signal) {
    return hasEnded ? -Errno.ESRCH.number : Libc.call("kill", pid, signal);
  }

  /** Whether it has ended. */
  boolean reap() {
    if (!hasEnded) {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment result = arena.allocate(Integer.BYTES, Integer.BYTES);
        hasEnded = Libc.call("waitpid", pid, result.address(), WNOHANG) != 0;
        status = Libc.fields(result).getInt(0);
      }
    }
    return hasEnded;
  }

  int exitCode() {
    return (status >> 8) & 0xFF;
  }

  /** Zero unless a signal ended it. */
  int signal() {
    return status & 0x7F;
  }

  void forget() {
    if (descriptor >= 0) {
      Libc.call("close", descriptor);
    }
  }
}
