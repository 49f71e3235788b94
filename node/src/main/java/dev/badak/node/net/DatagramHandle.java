package dev.badak.node.net;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.Errno;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A UDP socket. It calls {@code onmessage(status, buffer, sender)}, and {@code onwrite} when there
 * is room again after a send that would have had to wait.
 */
final class DatagramHandle extends SocketHandle {
  DatagramHandle(Realm realm, Network network) {
    super(realm, network, network.datagramPrototype);
  }

  @Override
  boolean isStream() {
    return false;
  }

  @Override
  void onReadable() {
    int count = 0;
    for (int i = 0; i < EVENTS_PER_TURN && count >= 0 && interest.input.isActive(); i++) {
      count = endpoint.receive();
      if (count >= 0 && network.sender != null) {
        JsObject sender = network.sender.toObject(realm);
        sender.put("size", count);
        callBack("onmessage", 0, Buffers.of(realm).wrap(network.received(count)), sender);
      } else if (count < 0 && count != Endpoint.WOULD_BLOCK) {
        callBack("onmessage", count);
      }
    }
  }

  @Override
  void onWritable() {
    interest.output.stop();
    callBack("onwrite", 0);
  }

  @Override
  public @Nullable String activeName() {
    return isReferenced() ? "UDPWrap" : null;
  }

  private static DatagramHandle cast(Object self) {
    return Family.receiver(self, DatagramHandle.class, "handle");
  }

  /** Gives a status, as a write does. A connected socket takes no address. */
  @Builtin(name = "send", length = 3)
  static int sendDatagram(Realm realm, Object self, Object chunk, Object address, Object port) {
    DatagramHandle handle = cast(self);
    Address receiver = address == UNDEFINED ? null : handle.placeOf(address, port);
    ByteBuffer bytes = bytesOf(chunk, UNDEFINED);
    int count = bytes.remaining();
    if (address != UNDEFINED && receiver == null) {
      return INVALID;
    } else if (count > Network.STAGING_BYTES) {
      return -Errno.EMSGSIZE.number;
    }
    handle.network.staging.put(0, bytes, bytes.position(), count);
    int sent =
        receiver == null ? handle.endpoint.write(count) : handle.endpoint.send(count, receiver);
    if (sent != Endpoint.WOULD_BLOCK) {
      return Math.min(sent, 0);
    }
    handle.interest.output.start();
    return PENDING;
  }

  @Builtin(name = "connect", length = 2)
  static int connect(Realm realm, Object self, Object address, Object port) {
    Address peer = cast(self).placeOf(address, port);
    return peer == null ? INVALID : cast(self).endpoint.connect(peer);
  }

  @Builtin(name = "disconnect")
  static int disconnect(Realm realm, Object self) {
    return cast(self).endpoint.disconnect();
  }

  @Builtin(name = "setMulticastInterface", length = 1)
  static int setMulticastInterface(Realm realm, Object self, Object address) {
    Address via = Address.parse(Conversions.toText(address), 0);
    return via == null ? INVALID : cast(self).endpoint.setMulticastInterface(via);
  }

  /** The interface and the source may be undefined. */
  @Builtin(name = "setMembership", length = 4)
  static int setMembership(
      Realm realm, Object self, Object joins, Object groupName, Object viaName, Object sourceName) {
    Address group = Address.parse(Conversions.toText(groupName), 0);
    if (group == null) {
      return INVALID;
    }
    Address via =
        viaName == UNDEFINED ? Address.of(new byte[group.bytes.length], 0) : beside(group, viaName);
    Address source = sourceName == UNDEFINED ? null : beside(group, sourceName);
    return via == null || (source == null && sourceName != UNDEFINED)
        ? INVALID
        : cast(self).endpoint.setMembership(Conversions.toBoolean(joins), group, via, source);
  }

  /** Null unless it is an address of the group's family. */
  private static @Nullable Address beside(Address group, Object name) {
    Address address = Address.parse(Conversions.toText(name), 0);
    return address != null && address.family == group.family ? address : null;
  }
}
