package dev.badak.node.net;

import static java.util.Objects.requireNonNull;

import dev.badak.node.error.Errno;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A TCP or Unix socket that connects or listens. Besides a stream's callbacks it has {@code
 * onconnect(status)} and {@code onconnection(status, handle)}.
 *
 * <p>A write goes out at once, and a read that does not fill the buffer is taken to have emptied
 * the socket. So a request and its answer cost one system call each.
 */
final class ConnectionHandle extends SocketHandle {
  private static final int ACCEPT_PAUSE_MILLIS = 100;
  private static final int PROBE_SECONDS = 1;
  private static final int PROBE_COUNT = 10;

  private boolean isListening;
  private boolean isConnecting;

  /** The pending write, the first of its pieces that is not spent, and its remaining bytes. */
  private ByteBuffer @Nullable [] pieces;

  private int nextPiece;
  private long unwritten;

  ConnectionHandle(Realm realm, Network network) {
    super(realm, network, network.connectionPrototype);
  }

  @Override
  boolean isStream() {
    return true;
  }

  @Override
  void onReadable() {
    if (isListening) {
      acceptWaiting();
      return;
    }
    int count = Network.READ_BYTES;
    for (int i = 0;
        i < EVENTS_PER_TURN && count == Network.READ_BYTES && interest.input.isActive();
        i++) {
      count = endpoint.read();
      if (count > 0 && isDiverted()) {
        network.staging.get(0, network.lent, 0, count);
        deliver(network.lent, count);
      } else if (count > 0) {
        deliver(network.received(count));
      } else if (count != Endpoint.WOULD_BLOCK) {
        endInput(count);
      }
    }
  }

  private void acceptWaiting() {
    for (int i = 0; i < EVENTS_PER_TURN && interest.input.isActive(); i++) {
      Endpoint accepted;
      try {
        accepted = endpoint.accept();
      } catch (IOException failure) {
        acceptFailed(Errno.of(failure));
        return;
      }
      if (accepted == null) {
        return;
      }
      ConnectionHandle connection = new ConnectionHandle(realm, network);
      connection.attach(accepted);
      callBack("onconnection", 0, connection);
    }
  }

  /** Without descriptors, connections wait in the system's queue, and the loop must not spin. */
  private void acceptFailed(Errno errno) {
    if (errno != Errno.EMFILE && errno != Errno.ENFILE) {
      callBack("onconnection", -errno.number);
      return;
    }
    stopReading();
    Timer pause = new Timer(host.loop(), this::startReading);
    pause.start(ACCEPT_PAUSE_MILLIS, 0);
    if (!isReferenced()) {
      pause.unref();
    }
  }

  @Override
  void onWritable() {
    int status = isConnecting ? endpoint.finishConnect() : writePieces();
    if (status == Endpoint.WOULD_BLOCK) {
      return;
    }
    interest.output.stop();
    if (isConnecting) {
      isConnecting = false;
      interest.renew();
      callBack("onconnect", status);
    } else {
      endWrite(status);
    }
  }

  @Override
  protected int write(byte[] bytes, int offset, int length) {
    int sent = 0;
    if (length <= Network.STAGING_BYTES) {
      host.stdout.flush();
      network.staging.put(0, bytes, offset, length);
      sent = endpoint.write(length);
      if (sent == length || (sent < 0 && sent != Endpoint.WOULD_BLOCK)) {
        return Math.min(sent, 0);
      }
    }
    int skipped = Math.max(sent, 0);
    ByteBuffer rest = ByteBuffer.wrap(bytes, offset + skipped, length - skipped);
    return write(new ByteBuffer[] {rest}, rest.remaining());
  }

  @Override
  protected int write(ByteBuffer[] all, long length) {
    host.stdout.flush();
    pieces = all;
    nextPiece = 0;
    unwritten = length;
    int status = writePieces();
    if (status != Endpoint.WOULD_BLOCK) {
      return status;
    }
    interest.output.start();
    return PENDING;
  }

  private int writePieces() {
    ByteBuffer[] all = requireNonNull(pieces);
    int sent = 0;
    while (unwritten > 0 && sent >= 0) {
      int staged = stage(all);
      sent = endpoint.write(staged);
      spend(all, Math.max(sent, 0));
      if (sent == Endpoint.WOULD_BLOCK || (sent >= 0 && sent < staged)) {
        return Endpoint.WOULD_BLOCK;
      }
    }
    pieces = null;
    unwritten = 0;
    return Math.min(sent, 0);
  }

  private int stage(ByteBuffer[] all) {
    int staged = 0;
    for (int i = nextPiece; i < all.length && staged < Network.STAGING_BYTES; i++) {
      int count = Math.min(all[i].remaining(), Network.STAGING_BYTES - staged);
      network.staging.put(staged, all[i], all[i].position(), count);
      staged += count;
    }
    return staged;
  }

  private void spend(ByteBuffer[] all, int sent) {
    unwritten -= sent;
    for (int left = sent; left > 0; ) {
      ByteBuffer piece = all[nextPiece];
      int count = Math.min(left, piece.remaining());
      piece.position(piece.position() + count);
      left -= count;
      nextPiece += piece.hasRemaining() ? 0 : 1;
    }
  }

  @Override
  protected long unwrittenBytes() {
    return unwritten;
  }

  @Override
  protected int shutDown() {
    return endpoint == Endpoint.NONE ? 0 : endpoint.shutDown();
  }

  @Override
  protected void close() {
    pieces = null;
    unwritten = 0;
    super.close();
  }

  @Override
  public @Nullable String activeName() {
    if (!isReferenced()) {
      return null;
    }
    return isUnix() ? "PipeWrap" : isListening ? "TCPServerWrap" : "TCPSocketWrap";
  }

  private static ConnectionHandle cast(Object self) {
    return Family.receiver(self, ConnectionHandle.class, "handle");
  }

  @Builtin(name = "listen", length = 1)
  static int listen(Realm realm, Object self, Object backlog) {
    ConnectionHandle handle = cast(self);
    int status = handle.endpoint.listen(Conversions.toInt32(backlog));
    handle.isListening = status == 0;
    return status == 0 ? handle.startReading() : status;
  }

  /** If this gives 0, {@code onconnect} follows. */
  @Builtin(name = "connect", length = 2)
  static int connect(Realm realm, Object self, Object name, Object port) {
    ConnectionHandle handle = cast(self);
    Address place = handle.placeOf(name, port);
    int status = place == null ? INVALID : handle.endpoint.connect(place);
    if (status == 0) {
      handle.isConnecting = true;
      handle.interest.output.start();
    }
    return status;
  }

  @Builtin(name = "setNoDelay", length = 1)
  static int setNoDelay(Realm realm, Object self, Object isOn) {
    return cast(self).endpoint.set(SocketSetting.TCP_NODELAY, Conversions.toBoolean(isOn) ? 1 : 0);
  }

  /** Times are in seconds. A delay of 0 stays as it was. */
  @Builtin(name = "setKeepAlive", length = 4)
  static int setKeepAlive(
      Realm realm, Object self, Object isOn, Object delay, Object interval, Object count) {
    Endpoint endpoint = cast(self).endpoint;
    boolean probes = Conversions.toBoolean(isOn);
    int status = endpoint.set(SocketSetting.SO_KEEPALIVE, probes ? 1 : 0);
    if (probes && Conversions.toInt32(delay) > 0) {
      endpoint.set(SocketSetting.TCP_KEEPIDLE, Conversions.toInt32(delay));
      endpoint.set(SocketSetting.TCP_KEEPINTERVAL, positiveOr(interval, PROBE_SECONDS));
      endpoint.set(SocketSetting.TCP_KEEPCOUNT, positiveOr(count, PROBE_COUNT));
    }
    return status;
  }

  private static int positiveOr(Object value, int usual) {
    int number = Conversions.toInt32(value);
    return number > 0 ? number : usual;
  }
}
