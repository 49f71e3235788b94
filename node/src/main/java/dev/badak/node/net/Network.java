package dev.badak.node.net;

import dev.badak.node.error.Errno;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import io.netty.channel.ChannelException;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What a program's sockets share. An idle socket therefore holds no buffer. */
final class Network implements Resource {
  static final int READ_BYTES = 64 << 10;
  static final int STAGING_BYTES = 128 << 10;

  final Host host;
  final boolean isNative;
  final NettyPoller poller;
  final JsObject connectionPrototype;
  final JsObject datagramPrototype;
  final BitSet descriptorsInUse = new BitSet();

  /** Where bytes lie for the length of one system call. */
  final ByteBuffer staging;

  final long stagingAt;

  /** The same for addresses and options. */
  final ByteBuffer struct;

  final long structAt;

  /** The copy of a read that a parser is lent. */
  final byte[] lent = new byte[READ_BYTES];

  /** Who sent the datagram that is in {@link #staging}. */
  @Nullable Address sender;

  private final Arena memory;

  private Network(Realm realm) {
    host = Host.of(realm);
    isNative =
        Platform.IS_SUPPORTED
            && !Conversions.toText(host.environment().get("BADAK_TRANSPORT")).equals("nio")
            && loadNativeCode();
    try {
      poller = new NettyPoller(isNative ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    } catch (ChannelException | UncheckedIOException noDescriptors) {
      throw new JsException(Errno.EMFILE.toBriefError(realm, "socket"));
    }
    memory = Arena.ofShared();
    MemorySegment bytes = memory.allocate(STAGING_BYTES);
    staging = bytes.asByteBuffer();
    stagingAt = bytes.address();
    MemorySegment fields = memory.allocate(3L * Address.STRUCT_BYTES, Long.BYTES);
    struct = Libc.fields(fields);
    structAt = fields.address();
    connectionPrototype = SocketHandle.newPrototype(realm);
    ConnectionHandleTable.install(realm, connectionPrototype);
    datagramPrototype = SocketHandle.newPrototype(realm);
    DatagramHandleTable.install(realm, datagramPrototype);
  }

  /** Netty's library and the C library each take long to link, so the two overlap. */
  private static boolean loadNativeCode() {
    Thread.ofPlatform().daemon().name("badak-link").start(() -> Libc.call("getpid"));
    return Epoll.isAvailable();
  }

  static Network of(Realm realm) {
    Network network = realm.agent.attachment(Network.class);
    if (network == null) {
      StackRoom.ensureAmple();
      network = realm.agent.attach(Network.class, new Network(realm));
      network.host.resources.add(network);
      network.host.loop().setPoller(network.poller);
    }
    return network;
  }

  Endpoint open(int family, boolean isStream) throws IOException {
    return isNative
        ? LinuxEndpoint.open(this, family, isStream)
        : NioEndpoint.open(this, family, isStream);
  }

  /** A copy of the first bytes of {@link #staging}. */
  byte[] received(int count) {
    byte[] bytes = new byte[count];
    staging.get(0, bytes);
    return bytes;
  }

  @Override
  public void release() {
    poller.close();
    memory.close();
  }
}
