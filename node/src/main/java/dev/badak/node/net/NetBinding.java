package dev.badak.node.net;

import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.posix.Sockets;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** Makes the handles of {@code net} and {@code dgram}. Netty loads with the first. */
public final class NetBinding {
  private NetBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    NetBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "newConnection")
  static Object newConnection(Realm realm, Object self) {
    return new ConnectionHandle(realm, Network.of(realm));
  }

  @Builtin(name = "newDatagrams")
  static Object newDatagrams(Realm realm, Object self) {
    return new DatagramHandle(realm, Network.of(realm));
  }

  @Builtin(name = "isConnection")
  static boolean isConnection(Realm realm, Object self, Object value) {
    return value instanceof ConnectionHandle;
  }

  @Builtin(name = "isDatagrams")
  static boolean isDatagrams(Realm realm, Object self, Object value) {
    return value instanceof DatagramHandle;
  }

  /** A copy of a handle's descriptor, or a negated errno. */
  @Builtin(name = "duplicate")
  static int duplicate(Realm realm, Object self, Object handle) {
    return Host.of(realm).descriptors().duplicate(((SocketHandle) handle).endpoint.descriptor());
  }

  /** Gives a handle the socket that the descriptor is, if that is of its kind. Gives a status. */
  @Builtin(name = "adopt")
  static int adopt(Realm realm, Object self, Object target, Object fd) {
    SocketHandle handle = (SocketHandle) target;
    Network network = handle.network;
    if (!network.isNative) {
      throw NodeErrors.unsupported("sockets made from descriptors without Linux's epoll");
    }
    int descriptor = Conversions.toInt32(fd);
    int type = Sockets.option(descriptor, Sockets.SOL_SOCKET, Sockets.SO_TYPE);
    if (type != (handle.isStream() ? Sockets.SOCK_STREAM : Sockets.SOCK_DGRAM)) {
      return SocketHandle.INVALID;
    } else if (network.descriptorsInUse.get(descriptor)) {
      return -Errno.EEXIST.number;
    }
    int domain = Sockets.option(descriptor, Sockets.SOL_SOCKET, Sockets.SO_DOMAIN);
    int family = domain == Sockets.AF_INET ? 4 : domain == Sockets.AF_INET6 ? 6 : Address.UNIX;
    handle.attach(new LinuxEndpoint(network, descriptor, family));
    return 0;
  }
}
