package dev.badak.node.posix;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Linux's numbers for sockets, and their options. A negative result is a negated errno. */
public final class Sockets {
  public static final int AF_UNIX = 1;
  public static final int AF_INET = 2;
  public static final int AF_INET6 = 10;

  public static final int SOCK_STREAM = 1;
  public static final int SOCK_DGRAM = 2;

  public static final int SOL_IP = 0;
  public static final int SOL_SOCKET = 1;
  public static final int SOL_TCP = 6;
  public static final int SOL_IPV6 = 41;

  public static final int SO_TYPE = 3;
  public static final int SO_ERROR = 4;
  public static final int SO_DOMAIN = 39;

  public static final int MSG_DONTWAIT = 0x40;
  public static final int MSG_NOSIGNAL = 0x4000;

  private Sockets() {}

  /** The value of an option that is an {@code int}. */
  public static int option(int descriptor, int level, int name) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment valueAndSize = arena.allocate(2 * Integer.BYTES, Integer.BYTES);
      Libc.fields(valueAndSize).putInt(Integer.BYTES, Integer.BYTES);
      long at = valueAndSize.address();
      int status = Libc.call("getsockopt", descriptor, level, name, at, at + Integer.BYTES);
      return status < 0 ? status : Libc.fields(valueAndSize).getInt(0);
    }
  }
}
