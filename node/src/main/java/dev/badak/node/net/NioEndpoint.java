package dev.badak.node.net;

import static java.nio.channels.SelectionKey.OP_ACCEPT;
import static java.nio.channels.SelectionKey.OP_CONNECT;
import static java.nio.channels.SelectionKey.OP_READ;
import static java.nio.channels.SelectionKey.OP_WRITE;

import dev.badak.node.error.Errno;
import io.netty.channel.IoHandle;
import io.netty.channel.IoOps;
import io.netty.channel.nio.NioIoOps;
import io.netty.channel.nio.NioSelectableChannelIoHandle;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.PortUnreachableException;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.DatagramChannel;
import java.nio.channels.MembershipKey;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A socket as one of the JDK's channels, where Netty has no epoll. */
final class NioEndpoint extends Endpoint {
  private final Network network;
  private final Map<SocketSetting, Integer> settings = new EnumMap<>(SocketSetting.class);
  private final Map<String, MembershipKey> memberships = new HashMap<>();
  private SelectableChannel channel;

  private NioEndpoint(Network network, SelectableChannel channel, int family) throws IOException {
    super(family);
    this.network = network;
    this.channel = channel.configureBlocking(false);
  }

  static Endpoint open(Network network, int family, boolean isStream) throws IOException {
    try {
      ProtocolFamily protocol = protocolOf(family);
      return new NioEndpoint(
          network,
          isStream ? SocketChannel.open(protocol) : DatagramChannel.open(protocol),
          family);
    } catch (UnsupportedOperationException noSuchFamily) {
      throw Errno.EAFNOSUPPORT.in("socket");
    }
  }

  private static ProtocolFamily protocolOf(int family) {
    return switch (family) {
      case 4 -> StandardProtocolFamily.INET;
      case 6 -> StandardProtocolFamily.INET6;
      default -> StandardProtocolFamily.UNIX;
    };
  }

  private interface Operation {
    int run() throws IOException;
  }

  private interface Action {
    void run() throws IOException;
  }

  /** The JDK tells of a socket in the wrong state, or a bad value, by unchecked exceptions. */
  private static int resultOf(Operation operation) {
    try {
      return operation.run();
    } catch (PortUnreachableException refused) {
      return -Errno.ECONNREFUSED.number;
    } catch (IOException failure) {
      return -Errno.of(failure).number;
    } catch (IllegalArgumentException | IllegalStateException | ClassCastException misuse) {
      return -Errno.EINVAL.number;
    }
  }

  private static int statusOf(Action action) {
    return resultOf(
        () -> {
          action.run();
          return 0;
        });
  }

  private static SocketAddress toJdk(Address address) throws IOException {
    return address.family == Address.UNIX
        ? UnixDomainSocketAddress.of(address.text())
        : new InetSocketAddress(address.toInet(), address.port);
  }

  private @Nullable Address fromJdk(@Nullable SocketAddress address) {
    if (!(address instanceof InetSocketAddress ip)) {
      return null;
    }
    return Address.of(ip.getAddress(), ip.getPort(), family);
  }

  private NetworkChannel socket() {
    return (NetworkChannel) channel;
  }

  @Override
  IoHandle watchable(IntConsumer onReady) {
    return new NioSelectableChannelIoHandle<SelectableChannel>(channel) {
      @Override
      protected void handle(SelectableChannel ready, SelectionKey key) {
        int events = key.readyOps();
        onReady.accept(
            ((events & (OP_READ | OP_ACCEPT)) == 0 ? 0 : READABLE)
                | ((events & (OP_WRITE | OP_CONNECT)) == 0 ? 0 : WRITABLE));
      }

      // The channel is the endpoint's to close.
      @Override
      public void close() {}
    };
  }

  @Override
  IoOps operations(int wanted) {
    int input = channel instanceof ServerSocketChannel ? OP_ACCEPT : OP_READ;
    int output =
        channel instanceof SocketChannel s && s.isConnectionPending() ? OP_CONNECT : OP_WRITE;
    return NioIoOps.valueOf(
        ((wanted & READABLE) == 0 ? 0 : input) | ((wanted & WRITABLE) == 0 ? 0 : output));
  }

  @Override
  int bind(Address address) {
    return statusOf(() -> socket().bind(toJdk(address)));
  }

  /** The JDK wants to know from the start that a socket will listen, so another takes its place. */
  @Override
  int listen(int backlog) {
    if (channel instanceof ServerSocketChannel) {
      return 0;
    }
    return statusOf(
        () -> {
          SocketAddress address = socket().getLocalAddress();
          channel.close();
          if (address instanceof UnixDomainSocketAddress file) {
            Files.deleteIfExists(file.getPath());
          }
          ServerSocketChannel server = ServerSocketChannel.open(protocolOf(family));
          channel = server.configureBlocking(false);
          Map.copyOf(settings).forEach(this::set);
          server.bind(address, backlog);
        });
  }

  @Override
  @Nullable Endpoint accept() throws IOException {
    SocketChannel accepted = ((ServerSocketChannel) channel).accept();
    return accepted == null ? null : new NioEndpoint(network, accepted, family);
  }

  @Override
  int connect(Address address) {
    return channel instanceof DatagramChannel datagrams
        ? statusOf(() -> datagrams.connect(toJdk(address)))
        : statusOf(() -> ((SocketChannel) channel).connect(toJdk(address)));
  }

  @Override
  int finishConnect() {
    return resultOf(() -> ((SocketChannel) channel).finishConnect() ? 0 : WOULD_BLOCK);
  }

  @Override
  int disconnect() {
    return statusOf(() -> ((DatagramChannel) channel).disconnect());
  }

  private ByteBuffer staged(int count) {
    return network.staging.slice(0, count);
  }

  @Override
  int read() {
    return resultOf(
        () -> {
          int count = ((ByteChannel) channel).read(staged(Network.READ_BYTES));
          return count == 0 ? WOULD_BLOCK : Math.max(count, 0);
        });
  }

  @Override
  int write(int count) {
    return taken(resultOf(() -> ((ByteChannel) channel).write(staged(count))), count);
  }

  private static int taken(int result, int offered) {
    return result == 0 && offered > 0 ? WOULD_BLOCK : result;
  }

  @Override
  int receive() {
    return resultOf(
        () -> {
          ByteBuffer bytes = staged(Network.READ_BYTES);
          network.sender = fromJdk(((DatagramChannel) channel).receive(bytes));
          return network.sender == null ? WOULD_BLOCK : bytes.position();
        });
  }

  @Override
  int send(int count, Address receiver) {
    return taken(
        resultOf(() -> ((DatagramChannel) channel).send(staged(count), toJdk(receiver))), count);
  }

  @Override
  int shutDown() {
    return statusOf(() -> ((SocketChannel) channel).shutdownOutput());
  }

  @Override
  @Nullable Address address(boolean isPeers) {
    try {
      if (!isPeers) {
        return fromJdk(socket().getLocalAddress());
      } else if (channel instanceof DatagramChannel datagrams) {
        return fromJdk(datagrams.getRemoteAddress());
      }
      return channel instanceof SocketChannel stream ? fromJdk(stream.getRemoteAddress()) : null;
    } catch (IOException closed) {
      return null;
    }
  }

  private SocketOption<?> optionFor(SocketSetting setting) throws IOException {
    for (SocketOption<?> option : socket().supportedOptions()) {
      if (option.name().equals(setting.name())) {
        return option;
      }
    }
    throw Errno.ENOTSUP.in("setsockopt");
  }

  @Override
  int get(SocketSetting setting) {
    return resultOf(() -> (Integer) socket().getOption(optionFor(setting)));
  }

  @Override
  int set(SocketSetting setting, int value) {
    if (setting == SocketSetting.IPV6_V6ONLY && value == 0) {
      return 0;
    }
    settings.put(setting, value);
    return statusOf(() -> assign(optionFor(setting), value));
  }

  private <T> void assign(SocketOption<T> option, int number) throws IOException {
    Object value = option.type() == Boolean.class ? (Object) (number != 0) : (Object) number;
    socket().setOption(option, option.type().cast(value));
  }

  /** The JDK has no default interface, so the first that suits stands for it. */
  private static NetworkInterface interfaceOf(Address via) throws IOException {
    if (via.zone == 0 && via.toInet().isAnyLocalAddress()) {
      for (NetworkInterface candidate : NetworkInterface.networkInterfaces().toList()) {
        if (candidate.isUp() && candidate.supportsMulticast() && !candidate.isLoopback()) {
          return candidate;
        }
      }
    }
    NetworkInterface named =
        via.zone == 0
            ? NetworkInterface.getByInetAddress(via.toInet())
            : NetworkInterface.getByIndex(via.zone);
    if (named == null) {
      throw Errno.ENODEV.in("setsockopt");
    }
    return named;
  }

  @Override
  int setMulticastInterface(Address via) {
    return statusOf(
        () -> socket().setOption(StandardSocketOptions.IP_MULTICAST_IF, interfaceOf(via)));
  }

  @Override
  int setMembership(boolean joins, Address group, Address via, @Nullable Address source) {
    String name = group.text() + " " + via.text() + " " + (source == null ? "" : source.text());
    if (!joins) {
      MembershipKey key = memberships.remove(name);
      return key == null ? -Errno.EADDRNOTAVAIL.number : statusOf(key::drop);
    }
    DatagramChannel datagrams = (DatagramChannel) channel;
    return statusOf(
        () ->
            memberships.put(
                name,
                source == null
                    ? datagrams.join(group.toInet(), interfaceOf(via))
                    : datagrams.join(group.toInet(), interfaceOf(via), source.toInet())));
  }

  @Override
  void close() {
    int _ = statusOf(channel::close);
  }
}
