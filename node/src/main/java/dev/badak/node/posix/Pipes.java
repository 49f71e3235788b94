package dev.badak.node.posix;

import dev.badak.node.error.SystemException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** Makes connected descriptors, which programs that are started later do not inherit. */
public final class Pipes {
  private Pipes() {}

  /** The end to read, and the end to write. */
  public static int[] pipe() throws SystemException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ends = arena.allocate(2 * Integer.BYTES, Integer.BYTES);
      Libc.check("pipe", Libc.call("pipe2", ends.address(), Platform.O_CLOEXEC));
      return pair(ends);
    }
  }

  /** Two ends that can each read and write. */
  public static int[] sockets() throws SystemException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ends = arena.allocate(2 * Integer.BYTES, Integer.BYTES);
      int type = Sockets.SOCK_STREAM | Platform.O_CLOEXEC;
      Libc.check("socketpair", Libc.call("socketpair", Sockets.AF_UNIX, type, 0, ends.address()));
      return pair(ends);
    }
  }

  private static int[] pair(MemorySegment ends) {
    ByteBuffer numbers = Libc.fields(ends);
    return new int[] {numbers.getInt(), numbers.getInt()};
  }

  /** Wakes whoever waits for the other end. */
  public static void writeZero(int descriptor) {
    try (Arena arena = Arena.ofConfined()) {
      Libc.callLong("write", descriptor, arena.allocate(1).address(), 1);
    }
  }
}
