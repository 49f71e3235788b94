package dev.badak.node.dns;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.net.Address;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.node.posix.Sockets;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Names as the system resolves them, by its hosts file and whatever else it is set to use. These
 * calls block. The JDK, which caches answers and takes no hints, serves only where {@link Libc}
 * does not.
 */
@SuppressWarnings("restricted")
final class SystemResolver {
  private static final int INFO_BYTES = 48;
  private static final int INFO_ADDRESS_LENGTH = 16;
  private static final int INFO_ADDRESS = 24;
  private static final int INFO_NEXT = 40;
  private static final int LONGEST_NAME = 1025;
  private static final int NI_NAMEREQD = 8;

  private SystemResolver() {}

  /** A family of 0 stands for both. */
  static List<String> addresses(String name, int family, int hints) throws IOException {
    if (!Platform.IS_SUPPORTED) {
      return addressesByJdk(name, family);
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment wanted = arena.allocate(INFO_BYTES, Long.BYTES);
      int domain = family == 0 ? 0 : Address.domainOf(family);
      Libc.fields(wanted).putInt(hints).putInt(domain).putInt(Sockets.SOCK_STREAM);
      MemorySegment result = arena.allocate(Long.BYTES, Long.BYTES);
      check(
          (int)
              Libc.callRaw(
                  "getaddrinfo", Libc.string(arena, name), 0, wanted.address(), result.address()));
      long first = Libc.fields(result).getLong();
      List<String> found = new ArrayList<>();
      for (long next = first; next != 0; ) {
        ByteBuffer info = Libc.fields(next, INFO_BYTES);
        Address address =
            Address.read(Libc.fields(info.getLong(INFO_ADDRESS), info.getInt(INFO_ADDRESS_LENGTH)));
        if (address != null) {
          found.add(address.text());
        }
        next = info.getLong(INFO_NEXT);
      }
      Libc.callRaw("freeaddrinfo", first);
      return found;
    }
  }

  private static List<String> addressesByJdk(String name, int family) throws SystemException {
    List<String> found = new ArrayList<>();
    try {
      for (InetAddress each : InetAddress.getAllByName(name)) {
        Address address = Address.of(each.getAddress(), 0);
        if (family == 0 || family == address.family) {
          found.add(address.text());
        }
      }
    } catch (UnknownHostException unknown) {
      throw Errno.EAI_NONAME.in("getaddrinfo");
    }
    return found;
  }

  /** The names of the host and of the service. */
  static List<String> names(Address address) throws IOException {
    if (!Platform.IS_SUPPORTED) {
      InetAddress host = address.toInet();
      String name = host.getCanonicalHostName();
      if (name.equals(host.getHostAddress())) {
        throw Errno.EAI_NONAME.in("getnameinfo");
      }
      return List.of(name, String.valueOf(address.port));
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment struct = arena.allocate(Address.STRUCT_BYTES, Long.BYTES);
      int length = address.write(Libc.fields(struct));
      long host = arena.allocate(LONGEST_NAME).address();
      long service = arena.allocate(LONGEST_NAME).address();
      check(NameInfo.call(struct.address(), length, host, service));
      return List.of(
          new String(Libc.bytesAt(host), UTF_8), new String(Libc.bytesAt(service), UTF_8));
    }
  }

  /** These calls have numbers of their own for their failures. */
  private static void check(int result) throws SystemException {
    if (result == 0) {
      return;
    }
    Errno errno =
        switch (result) {
          case -1 -> Errno.EAI_BADFLAGS;
          case -2 -> Errno.EAI_NONAME;
          case -3 -> Errno.EAI_AGAIN;
          case -5 -> Errno.EAI_NODATA;
          case -6 -> Errno.EAI_FAMILY;
          case -9 -> Errno.EAI_ADDRFAMILY;
          case -10 -> Errno.EAI_MEMORY;
          case -12 -> Errno.EAI_OVERFLOW;
          default -> Errno.EAI_FAIL;
        };
    throw errno.in("getaddrinfo");
  }

  /** It has seven arguments, which is one more than {@link Libc} passes. */
  private static final class NameInfo {
    private static final MethodHandle HANDLE =
        Linker.nativeLinker()
            .downcallHandle(
                Linker.nativeLinker().defaultLookup().findOrThrow("getnameinfo"),
                FunctionDescriptor.of(
                    JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_INT,
                    JAVA_INT));

    static int call(long address, int length, long host, long service) {
      try {
        return (int)
            HANDLE.invokeExact(
                address, length, host, LONGEST_NAME, service, LONGEST_NAME, NI_NAMEREQD);
      } catch (RuntimeException | Error unchecked) {
        throw unchecked;
      } catch (Throwable impossible) {
        throw new AssertionError(impossible);
      }
    }
  }
}
