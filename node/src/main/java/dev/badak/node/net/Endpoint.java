package dev.badak.node.net;

import dev.badak.node.error.Errno;
import io.netty.channel.IoHandle;
import io.netty.channel.IoOps;
import java.io.IOException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A socket of the system's, none of whose operations waits. Bytes pass through the {@link
 * Network}'s staging buffer, and a negative result is a negated errno.
 *
 * <p>This class itself is the socket that is not open.
 */
class Endpoint {
  static final Endpoint NONE = new Endpoint(Address.UNIX);
  static final int WOULD_BLOCK = -Errno.EAGAIN.number;
  static final int READABLE = 1;
  static final int WRITABLE = 2;

  private static final int NOT_OPEN = -Errno.EBADF.number;

  final int family;

  Endpoint(int family) {
    this.family = family;
  }

  /** Negative if it has none that others could use. */
  int descriptor() {
    return -1;
  }

  /** What Netty watches. It reports {@link #READABLE} and {@link #WRITABLE} as bits. */
  IoHandle watchable(IntConsumer onReady) {
    throw new IllegalStateException("the socket is not open");
  }

  /** Those bits as Netty takes them. */
  IoOps operations(int wanted) {
    throw new IllegalStateException("the socket is not open");
  }

  int bind(Address address) {
    return NOT_OPEN;
  }

  int listen(int backlog) {
    return NOT_OPEN;
  }

  /** Null if no connection is waiting. */
  @Nullable Endpoint accept() throws IOException {
    throw Errno.EBADF.in("accept");
  }

  /** A stream becomes writable when this has come to an end; a datagram socket is done at once. */
  int connect(Address address) {
    return NOT_OPEN;
  }

  int finishConnect() {
    return NOT_OPEN;
  }

  int disconnect() {
    return NOT_OPEN;
  }

  /** The number of bytes, which is 0 at the end. */
  int read() {
    return NOT_OPEN;
  }

  /** The number of bytes that it took. */
  int write(int count) {
    return NOT_OPEN;
  }

  /** The size of the next datagram, whose sender goes to {@link Network#sender}. */
  int receive() {
    return NOT_OPEN;
  }

  int send(int count, Address receiver) {
    return NOT_OPEN;
  }

  int shutDown() {
    return NOT_OPEN;
  }

  /** Null if it has no IP address. */
  @Nullable Address address(boolean isPeers) {
    return null;
  }

  int get(SocketSetting setting) {
    return NOT_OPEN;
  }

  int set(SocketSetting setting, int value) {
    return NOT_OPEN;
  }

  /** An interface is named by its address in IPv4, and by the address's zone in IPv6. */
  int setMulticastInterface(Address via) {
    return NOT_OPEN;
  }

  int setMembership(boolean joins, Address group, Address via, @Nullable Address source) {
    return NOT_OPEN;
  }

  void close() {}
}
