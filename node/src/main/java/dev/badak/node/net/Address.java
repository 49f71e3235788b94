package dev.badak.node.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.posix.Sockets;
import dev.badak.node.url.Addresses;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One end of a socket: an IP address and a port, or a path. The JDK's classes will not do, since
 * they turn {@code ::ffff:1.2.3.4} into {@code 1.2.3.4}.
 */
public final class Address {
  /** Room for any {@code struct sockaddr}. */
  public static final int STRUCT_BYTES = 128;

  /** The family of a path. The others are 4 and 6. */
  static final int UNIX = 0;

  static final int LONGEST_PATH = 108;

  private static final byte[] MAPPED = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1};

  public final int family;
  public final int port;
  final byte[] bytes;

  /** The index of the interface that follows {@code %}, or 0. */
  final int zone;

  private Address(int family, byte[] bytes, int port, int zone) {
    this.family = family;
    this.bytes = bytes;
    this.port = port;
    this.zone = zone;
  }

  static Address ofPath(String path) {
    return new Address(UNIX, path.getBytes(UTF_8), 0, 0);
  }

  /** From four bytes or sixteen. */
  public static Address of(byte[] bytes, int port) {
    return new Address(bytes.length == 4 ? 4 : 6, bytes, port, 0);
  }

  /** The address as a socket of the family sees it. */
  static Address of(InetAddress address, int port, int family) {
    byte[] bytes = address.getAddress();
    if (family == 6 && bytes.length == 4) {
      bytes = ByteBuffer.allocate(16).put(MAPPED).put(bytes).array();
    }
    int zone = address instanceof Inet6Address scoped ? scoped.getScopeId() : 0;
    return new Address(bytes.length == 4 ? 4 : 6, bytes, port, zone);
  }

  /** Null if the text is no IP address. */
  public static @Nullable Address parse(String text, int port) {
    int percent = text.indexOf('%');
    int family = text.indexOf(':') < 0 ? 4 : 6;
    Address plain;
    try {
      plain =
          of(InetAddress.ofLiteral(percent < 0 ? text : text.substring(0, percent)), port, family);
    } catch (IllegalArgumentException notAnAddress) {
      return null;
    }
    if (family == 4) {
      // The JDK also takes fewer than four numbers.
      return plain.text().equals(text) ? plain : null;
    }
    return percent < 0
        ? plain
        : new Address(6, plain.bytes, port, zone(text.substring(percent + 1)));
  }

  private static int zone(String name) {
    try {
      NetworkInterface named = NetworkInterface.getByName(name);
      return named == null ? Integer.parseInt(name) : named.getIndex();
    } catch (SocketException | NumberFormatException unknown) {
      return 0;
    }
  }

  /** Reads a {@code struct sockaddr}. Null unless it is of IPv4 or IPv6. */
  public static @Nullable Address read(ByteBuffer struct) {
    int domain = struct.getShort(0);
    if (domain != Sockets.AF_INET && domain != Sockets.AF_INET6) {
      return null;
    }
    boolean isShort = domain == Sockets.AF_INET;
    byte[] bytes = new byte[isShort ? 4 : 16];
    struct.get(isShort ? 4 : 8, bytes);
    int port = Character.reverseBytes(struct.getChar(2));
    return new Address(isShort ? 4 : 6, bytes, port, isShort ? 0 : struct.getInt(24));
  }

  /** Fills a {@code struct sockaddr}, and gives its length. */
  public int write(ByteBuffer struct) {
    struct.putShort(0, (short) domainOf(family));
    if (family == UNIX) {
      struct.put(2, bytes);
      return 2 + bytes.length;
    }
    struct.putChar(2, Character.reverseBytes((char) port));
    if (family == 4) {
      struct.put(4, bytes).putLong(8, 0);
      return 16;
    }
    struct.putInt(4, 0).put(8, bytes).putInt(24, zone);
    return 28;
  }

  public static int domainOf(int family) {
    return family == 4 ? Sockets.AF_INET : family == 6 ? Sockets.AF_INET6 : Sockets.AF_UNIX;
  }

  public InetAddress toInet() throws IOException {
    return zone == 0
        ? InetAddress.getByAddress(bytes)
        : Inet6Address.getByAddress(null, bytes, zone);
  }

  /** The path, or the IP address without the port. */
  public String text() {
    if (family == UNIX) {
      return new String(bytes, UTF_8);
    } else if (family == 4) {
      return dotted(0);
    } else if (Arrays.equals(bytes, 0, MAPPED.length, MAPPED, 0, MAPPED.length)) {
      return "::ffff:" + dotted(MAPPED.length);
    }
    List<Integer> pieces = new ArrayList<>();
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      pieces.add((int) rest.getChar());
    }
    return Addresses.shortest(pieces) + (zone == 0 ? "" : "%" + zoneName());
  }

  private String dotted(int from) {
    StringBuilder text = new StringBuilder().append(bytes[from] & 0xFF);
    for (int i = from + 1; i < bytes.length; i++) {
      text.append('.').append(bytes[i] & 0xFF);
    }
    return text.toString();
  }

  private String zoneName() {
    try {
      NetworkInterface found = NetworkInterface.getByIndex(zone);
      return found == null ? String.valueOf(zone) : found.getName();
    } catch (SocketException gone) {
      return String.valueOf(zone);
    }
  }

  JsObject toObject(Realm realm) {
    JsObject object = realm.newObject();
    object.put("address", text());
    object.put("family", family == 4 ? "IPv4" : "IPv6");
    object.put("port", port);
    return object;
  }
}
