package dev.badak.node.net;

import static dev.badak.node.posix.Platform.O_CLOEXEC;
import static dev.badak.node.posix.Platform.O_NONBLOCK;
import static dev.badak.node.posix.Sockets.MSG_DONTWAIT;
import static dev.badak.node.posix.Sockets.MSG_NOSIGNAL;
import static dev.badak.node.posix.Sockets.SOL_IP;
import static dev.badak.node.posix.Sockets.SOL_IPV6;
import static dev.badak.node.posix.Sockets.SOL_SOCKET;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.io.Transfer;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Sockets;
import io.netty.channel.IoEvent;
import io.netty.channel.IoHandle;
import io.netty.channel.IoOps;
import io.netty.channel.IoRegistration;
import io.netty.channel.epoll.EpollIoEvent;
import io.netty.channel.epoll.EpollIoHandle;
import io.netty.channel.epoll.EpollIoOps;
import io.netty.channel.unix.FileDescriptor;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A socket by its descriptor, which Netty's epoll watches.
 *
 * <p>Each transfer asks not to wait, and a connection's descriptor is left blocking, so that a
 * child can have it as a standard stream.
 */
final class LinuxEndpoint extends Endpoint {
  private static final int EINPROGRESS = 115;
  private static final int EPOLLIN = 1;
  private static final int EPOLLOUT = 4;
  private static final int F_SETFL = 4;
  private static final int O_PATH = 0x200000;
  private static final int IP_MULTICAST_IF = 32;
  private static final int IP_ADD_MEMBERSHIP = 35;
  private static final int IP_ADD_SOURCE_MEMBERSHIP = 39;
  private static final int IPV6_MULTICAST_IF = 17;
  private static final int IPV6_ADD_MEMBERSHIP = 20;
  private static final int MCAST_JOIN_SOURCE_GROUP = 46;

  /** Where the length of an address lies in the network's structure. */
  private static final int LENGTH = Address.STRUCT_BYTES;

  private final Network network;
  private final int descriptor;

  /** Takes over the descriptor. */
  LinuxEndpoint(Network network, int descriptor, int family) {
    super(family);
    this.network = network;
    this.descriptor = network.host.descriptors().adopt(descriptor);
    network.descriptorsInUse.set(descriptor);
  }

  static Endpoint open(Network network, int family, boolean isStream) throws SystemException {
    int type = (isStream ? Sockets.SOCK_STREAM : Sockets.SOCK_DGRAM) | O_CLOEXEC | O_NONBLOCK;
    int descriptor = Libc.call("socket", Address.domainOf(family), type, 0);
    return new LinuxEndpoint(network, Libc.check("socket", descriptor), family);
  }

  @Override
  int descriptor() {
    return descriptor;
  }

  @Override
  IoHandle watchable(IntConsumer onReady) {
    return new Watched(new FileDescriptor(descriptor), onReady);
  }

  @Override
  IoOps operations(int wanted) {
    return EpollIoOps.valueOf(
        ((wanted & READABLE) == 0 ? 0 : EPOLLIN) | ((wanted & WRITABLE) == 0 ? 0 : EPOLLOUT));
  }

  @Override
  int bind(Address address) {
    return callWith("bind", address);
  }

  /** A path that is too long is reached through a descriptor of its directory. */
  private int callWith(String function, Address address) {
    if (address.bytes.length <= Address.LONGEST_PATH) {
      return Libc.call(function, descriptor, network.structAt, address.write(network.struct));
    }
    String path = address.text();
    int slash = path.lastIndexOf('/');
    int directory;
    try (Arena arena = Arena.ofConfined()) {
      directory =
          Libc.call("open", Libc.string(arena, path.substring(0, slash + 1)), O_PATH | O_CLOEXEC);
    }
    if (directory < 0) {
      return directory;
    }
    Address shorter = Address.ofPath("/proc/self/fd/" + directory + path.substring(slash));
    int status =
        shorter.bytes.length > Address.LONGEST_PATH
            ? -Errno.ENAMETOOLONG.number
            : callWith(function, shorter);
    Descriptors.release(directory);
    return status;
  }

  @Override
  int listen(int backlog) {
    // An inherited descriptor may be blocking, and accept has no flag for not waiting.
    Libc.call("fcntl", descriptor, F_SETFL, O_NONBLOCK);
    return Libc.call("listen", descriptor, backlog);
  }

  @Override
  @Nullable Endpoint accept() throws SystemException {
    int accepted = Libc.call("accept4", descriptor, 0, 0, O_CLOEXEC);
    if (accepted == WOULD_BLOCK || accepted == -Errno.ECONNABORTED.number) {
      return null;
    }
    return new LinuxEndpoint(network, Libc.check("accept", accepted), family);
  }

  @Override
  int connect(Address address) {
    int status = callWith("connect", address);
    return status == -EINPROGRESS ? 0 : status;
  }

  @Override
  int finishConnect() {
    Libc.call("fcntl", descriptor, F_SETFL, 0);
    return -Math.abs(Sockets.option(descriptor, SOL_SOCKET, Sockets.SO_ERROR));
  }

  @Override
  int disconnect() {
    network.struct.putShort(0, (short) 0);
    return Libc.call("connect", descriptor, network.structAt, Address.STRUCT_BYTES);
  }

  @Override
  int read() {
    return Libc.call("recv", descriptor, network.stagingAt, Network.READ_BYTES, MSG_DONTWAIT);
  }

  @Override
  int write(int count) {
    return Libc.call("send", descriptor, network.stagingAt, count, MSG_DONTWAIT | MSG_NOSIGNAL);
  }

  @Override
  int receive() {
    network.struct.putInt(LENGTH, Address.STRUCT_BYTES);
    long at = network.structAt;
    int count =
        Libc.call(
            "recvfrom",
            descriptor,
            network.stagingAt,
            Network.READ_BYTES,
            MSG_DONTWAIT,
            at,
            at + LENGTH);
    network.sender = count < 0 ? null : Address.read(network.struct);
    return count;
  }

  @Override
  int send(int count, Address receiver) {
    int length = receiver.write(network.struct);
    return Libc.call(
        "sendto", descriptor, network.stagingAt, count, MSG_DONTWAIT, network.structAt, length);
  }

  @Override
  int shutDown() {
    return Transfer.shutDown(descriptor);
  }

  @Override
  @Nullable Address address(boolean isPeers) {
    network.struct.putInt(LENGTH, Address.STRUCT_BYTES);
    long at = network.structAt;
    int status = Libc.call(isPeers ? "getpeername" : "getsockname", descriptor, at, at + LENGTH);
    return status < 0 ? null : Address.read(network.struct);
  }

  @Override
  int get(SocketSetting setting) {
    return Sockets.option(descriptor, setting.level(family), setting.number(family));
  }

  @Override
  int set(SocketSetting setting, int value) {
    ByteBuffer struct = network.struct.clear();
    if (setting == SocketSetting.SO_LINGER) {
      struct.putInt(1);
    } else if (setting == SocketSetting.IP_TOS && family == 6) {
      // The socket may be talking to a mapped address of IPv4.
      setOption(SOL_IP, setting.number(4), struct.putInt(value));
      struct.clear();
    }
    return setOption(setting.level(family), setting.number(family), struct.putInt(value));
  }

  /** The value is what has been put in the network's structure. */
  private int setOption(int level, int number, ByteBuffer struct) {
    return Libc.call("setsockopt", descriptor, level, number, network.structAt, struct.position());
  }

  @Override
  int setMulticastInterface(Address via) {
    ByteBuffer struct = network.struct.clear();
    return via.family == 4
        ? setOption(SOL_IP, IP_MULTICAST_IF, struct.put(via.bytes))
        : setOption(SOL_IPV6, IPV6_MULTICAST_IF, struct.putInt(via.zone));
  }

  @Override
  int setMembership(boolean joins, Address group, Address via, @Nullable Address source) {
    // Each option for leaving follows the one for joining.
    int step = joins ? 0 : 1;
    ByteBuffer struct = network.struct.clear();
    if (group.family == 4) {
      struct.put(group.bytes).put(via.bytes);
      return source == null
          ? setOption(SOL_IP, IP_ADD_MEMBERSHIP + step, struct)
          : setOption(SOL_IP, IP_ADD_SOURCE_MEMBERSHIP + step, struct.put(source.bytes));
    } else if (source == null) {
      return setOption(
          SOL_IPV6, IPV6_ADD_MEMBERSHIP + step, struct.put(group.bytes).putInt(via.zone));
    }
    struct.putLong(via.zone);
    for (Address address : new Address[] {group, source}) {
      address.write(struct.slice().order(struct.order()));
      struct.position(struct.position() + Address.STRUCT_BYTES);
    }
    return setOption(SOL_IPV6, MCAST_JOIN_SOURCE_GROUP + step, struct);
  }

  /** The standard descriptors stay open, or the next file to be opened would take their place. */
  @Override
  void close() {
    network.descriptorsInUse.clear(descriptor);
    if (descriptor > 2) {
      network.host.descriptors().close(descriptor);
    }
  }

  private record Watched(FileDescriptor fd, IntConsumer onReady) implements EpollIoHandle {
    /** An error or a hang-up counts as both, since the next read or write then tells of it. */
    @Override
    public void handle(IoRegistration registration, IoEvent event) {
      int events = ((EpollIoEvent) event).ops().value();
      onReady.accept((events == EPOLLOUT ? 0 : READABLE) | (events == EPOLLIN ? 0 : WRITABLE));
    }

    /** The descriptor is the endpoint's to close. */
    @Override
    public void close() {}
  }
}
