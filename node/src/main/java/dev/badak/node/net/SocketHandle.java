package dev.badak.node.net;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.host.Resource;
import dev.badak.node.io.StreamHandle;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What connections, servers and datagram sockets have in common.
 *
 * <p>A handle has no socket until {@code open}, since the family comes from a look-up. It may be
 * opened again, to try another address. A place is a path, or an IP address and a port.
 */
abstract class SocketHandle extends StreamHandle implements Resource {
  /** So that a peer that never runs dry does not starve the rest of the loop. */
  static final int EVENTS_PER_TURN = 32;

  static final int INVALID = -Errno.EINVAL.number;

  final Network network;
  final Interest interest;
  Endpoint endpoint = Endpoint.NONE;

  /** The file that binding made. */
  private @Nullable String file;

  SocketHandle(Realm realm, Network network, JsObject prototype) {
    super(realm, prototype, -1);
    this.network = network;
    this.interest = new Interest(network, this);
  }

  static JsObject newPrototype(Realm realm) {
    JsObject prototype = JsObject.create(StreamHandle.prototype(realm));
    SocketHandleTable.install(realm, prototype);
    return prototype;
  }

  abstract boolean isStream();

  abstract void onReadable();

  abstract void onWritable();

  /** Takes over the endpoint, in place of any that it had. */
  final void attach(Endpoint opened) {
    dropEndpoint();
    endpoint = opened;
    host.resources.add(this);
  }

  private void dropEndpoint() {
    interest.cancel();
    endpoint.close();
    endpoint = Endpoint.NONE;
  }

  final boolean isUnix() {
    return endpoint.family == Address.UNIX;
  }

  /** Null if it does not suit the socket. */
  final @Nullable Address placeOf(Object name, Object port) {
    String text = Conversions.toText(name);
    if (!isUnix()) {
      Address address = Address.parse(text, Conversions.toInt32(port));
      return address == null || address.family != endpoint.family ? null : address;
    }
    Address given = Address.ofPath(text);
    if (text.isEmpty() || given.bytes.length > Address.LONGEST_PATH) {
      return null;
    }
    // The program's working directory need not be the JVM's.
    boolean isAbsolute = text.startsWith("\0") || text.startsWith("/");
    return isAbsolute ? given : Address.ofPath(host.directory() + "/" + text);
  }

  @Override
  protected final int currentDescriptor() {
    return endpoint.descriptor();
  }

  @Override
  protected final int startReading() {
    if (endpoint == Endpoint.NONE) {
      return -Errno.ENOTCONN.number;
    }
    interest.input.start();
    return 0;
  }

  @Override
  protected final void stopReading() {
    interest.input.stop();
  }

  /** The loop turns once more, as Node's does. That is also when the JDK frees a port. */
  @Override
  protected void close() {
    host.loop().afterClose(() -> {});
    host.resources.remove(this);
    removeFile();
    dropEndpoint();
  }

  /** As in Node, a server's file outlives a program that is cut short: a child may have it too. */
  @Override
  public final void release() {
    if (host.isWorker() || !interest.input.isActive() || !isReferenced()) {
      removeFile();
    }
    dropEndpoint();
  }

  private void removeFile() {
    try {
      if (file != null) {
        Files.deleteIfExists(Path.of(file));
      }
    } catch (IOException | InvalidPathException stays) {
      // The socket must still be closed, and closing cannot fail.
    }
    file = null;
  }

  @Override
  protected final void setReferenced(boolean isReferenced) {
    if (isReferenced) {
      interest.input.ref();
    } else {
      interest.input.unref();
    }
  }

  @Override
  protected final boolean isReferenced() {
    return interest.input.hasRef();
  }

  private static SocketHandle cast(Object self) {
    return Family.receiver(self, SocketHandle.class, "handle");
  }

  /** The family is 4, 6, or 0 for a Unix socket. */
  @Builtin(name = "open", length = 1)
  static int open(Realm realm, Object self, Object family) {
    SocketHandle handle = cast(self);
    if (handle.isClosed()) {
      return INVALID;
    }
    handle.dropEndpoint();
    try {
      handle.attach(handle.network.open(Conversions.toInt32(family), handle.isStream()));
      return 0;
    } catch (IOException failure) {
      return -Errno.of(failure).number;
    }
  }

  /** As {@code open} takes it; undefined while there is no socket. */
  @Builtin(name = "family", kind = Builtin.Kind.GETTER)
  static Object family(Realm realm, Object self) {
    return self instanceof SocketHandle handle && handle.endpoint != Endpoint.NONE
        ? handle.endpoint.family
        : UNDEFINED;
  }

  @Builtin(name = "bind", length = 2)
  static int bind(Realm realm, Object self, Object name, Object port) {
    SocketHandle handle = cast(self);
    Address place = handle.placeOf(name, port);
    int status = place == null ? INVALID : handle.endpoint.bind(place);
    if (place != null && status == 0 && handle.isUnix() && place.bytes[0] != 0) {
      handle.file = place.text();
    }
    return status;
  }

  /** An object with the address, family and port; undefined if there are none. */
  @Builtin(name = "address")
  static Object address(Realm realm, Object self) {
    Address address = cast(self).endpoint.address(false);
    return address == null ? UNDEFINED : address.toObject(realm);
  }

  @Builtin(name = "peer")
  static Object peer(Realm realm, Object self) {
    Address address = cast(self).endpoint.address(true);
    return address == null ? UNDEFINED : address.toObject(realm);
  }

  @Builtin(name = "getOption", length = 1)
  static int getOption(Realm realm, Object self, Object name) {
    return cast(self).endpoint.get(SocketSetting.valueOf(Conversions.toText(name)));
  }

  @Builtin(name = "setOption", length = 2)
  static int setOption(Realm realm, Object self, Object name, Object value) {
    SocketSetting setting = SocketSetting.valueOf(Conversions.toText(name));
    return cast(self).endpoint.set(setting, Conversions.toInt32(value));
  }
}
