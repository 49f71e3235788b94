package dev.badak.node.dns;

import static dev.badak.runtime.object.Conversions.toInt32;
import static dev.badak.runtime.object.Conversions.toText;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.Errno;
import dev.badak.node.net.Address;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.security.SecureRandom;

/** What {@code dns} needs of Java. The callback of a look-up gets a status and an array. */
public final class DnsBinding {
  private DnsBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    DnsBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "lookUpAddresses")
  static void lookUpAddresses(
      Realm realm, Object self, Object hostname, Object family, Object hints, Object callback) {
    String name = toText(hostname);
    int version = toInt32(family);
    int flags = toInt32(hints);
    Lookups.of(realm)
        .submit(() -> SystemResolver.addresses(name, version, flags), JsFunction.cast(callback));
  }

  @Builtin(name = "lookUpNames")
  static void lookUpNames(Realm realm, Object self, Object ip, Object port, Object callback) {
    Address address = Address.parse(toText(ip), toInt32(port));
    Lookups.Work work =
        () -> {
          if (address == null) {
            throw Errno.EINVAL.in("getnameinfo");
          }
          return SystemResolver.names(address);
        };
    Lookups.of(realm).submit(work, JsFunction.cast(callback));
  }

  /** Its id cannot be guessed, or anyone could answer it. */
  @Builtin(name = "encodeQuery")
  static Object encodeQuery(Realm realm, Object self, Object name, Object type) {
    StackRoom.ensureAmple();
    return Messages.query(realm, new SecureRandom().nextInt(), toText(name), toInt32(type));
  }

  @Builtin(name = "decodeAnswers")
  static Object decodeAnswers(Realm realm, Object self, Object response) {
    return Messages.answers(realm, Buffers.bytesOfView("response", response));
  }
}
