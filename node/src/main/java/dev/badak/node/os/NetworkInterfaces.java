package dev.badak.node.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.DetailedErrors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** {@code os.networkInterfaces}, from the list that {@code getifaddrs} makes. */
final class NetworkInterfaces {
  // The fields of struct ifaddrs.
  private static final int NEXT = 0;
  private static final int NAME = 8;
  private static final int FLAGS = 16;
  private static final int ADDRESS = 24;
  private static final int NETMASK = 32;
  private static final int SIZE = 40;

  private static final int UP_AND_RUNNING = 0x41;
  private static final int LOOPBACK = 0x8;
  private static final int AF_INET = 2;
  private static final int AF_INET6 = 10;
  private static final int SCOPE_ID = 24;
  private static final int LONGEST_ADDRESS = 46;

  private NetworkInterfaces() {}

  static JsObject list(Realm realm) {
    Platform.require("os.networkInterfaces");
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment head = arena.allocate(Long.BYTES, Long.BYTES);
      int result = Libc.call("getifaddrs", head.address());
      if (result < 0) {
        throw DetailedErrors.systemError("uv_interface_addresses", result);
      }
      long first = Libc.fields(head).getLong(0);
      try {
        JsObject interfaces = realm.newObject();
        for (long next = first; next != 0; next = Libc.fields(next, SIZE).getLong(NEXT)) {
          add(realm, arena, Libc.fields(next, SIZE), interfaces);
        }
        return interfaces;
      } finally {
        Libc.callRaw("freeifaddrs", first);
      }
    }
  }

  private static void add(Realm realm, Arena arena, ByteBuffer entry, JsObject interfaces) {
    long address = entry.getLong(ADDRESS);
    int family = address == 0 ? 0 : Libc.fields(address, Short.BYTES).getShort(0);
    int flags = entry.getInt(FLAGS);
    if ((family != AF_INET && family != AF_INET6) || (flags & UP_AND_RUNNING) != UP_AND_RUNNING) {
      return;
    }
    String name = new String(Libc.bytesAt(entry.getLong(NAME)), UTF_8);
    int offset = family == AF_INET ? 4 : 8;
    long mask = entry.getLong(NETMASK) + offset;
    String text = format(arena, family, address + offset);
    int prefix = BitSet.valueOf(Libc.fields(mask, family == AF_INET ? 4 : 16)).cardinality();
    String mac = KernelFiles.text("/sys/class/net/" + name.split(":", -1)[0] + "/address");

    JsObject item = realm.newObject();
    item.put("address", text);
    item.put("netmask", format(arena, family, mask));
    item.put("family", family == AF_INET ? "IPv4" : "IPv6");
    item.put("mac", mac.length() == 17 ? mac : "00:00:00:00:00:00");
    item.put("internal", (flags & LOOPBACK) != 0);
    item.put("cidr", text + "/" + prefix);
    if (family == AF_INET6) {
      item.put("scopeid", Libc.fields(address + SCOPE_ID, Integer.BYTES).getInt(0));
    }
    Object key = Conversions.toPropertyKey(name);
    if (interfaces.get(key) instanceof JsArray known) {
      known.append(item);
    } else {
      interfaces.set(key, JsArray.of(realm, item), interfaces);
    }
  }

  private static String format(Arena arena, int family, long bytes) {
    long text = arena.allocate(LONGEST_ADDRESS).address();
    Libc.callRaw("inet_ntop", family, bytes, text, LONGEST_ADDRESS);
    return new String(Libc.bytesAt(text), UTF_8);
  }
}
