package dev.badak.node.worker;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.clone.Message;
import dev.badak.node.clone.Parcel;
import dev.badak.node.host.Host;
import dev.badak.node.port.Mailbox;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;

/** What a thread knows of itself, and its ways to its parent and to the rest of its family. */
public final class ThreadBinding {
  private ThreadBinding() {}

  /** Many programs only ask whether they are on the main thread, which founds no family. */
  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    ThreadBindingTable.install(realm, binding);
    boolean isWorker = Host.of(realm).isWorker();
    binding.put("isWorker", isWorker);
    binding.put("id", isWorker ? own(realm).id : 0);
    binding.put("name", isWorker ? own(realm).brief.name() : "");
    if (isWorker) {
      binding.put("hasStdin", own(realm).brief.hasStdin());
      binding.put("stackSizeMb", Numbers.box(own(realm).brief.stackSizeMb()));
    }
    return binding;
  }

  private static WorkerThread own(Realm realm) {
    return requireNonNull(Member.of(realm).thread);
  }

  /** This and the two that follow may be called once, in a worker. */
  @Builtin(name = "takeData")
  static Object takeData(Realm realm, Object self) {
    return own(realm).takeData(realm);
  }

  @Builtin(name = "openMessages")
  static Object openMessages(Realm realm, Object self) {
    return own(realm).openMessages(realm);
  }

  @Builtin(name = "openOrders")
  static Object openOrders(Realm realm, Object self) {
    return own(realm).orders.open(realm);
  }

  @Builtin(name = "report")
  static void report(Realm realm, Object self, Object value) {
    own(realm).reports.deliver(Message.pack(realm, value, UNDEFINED));
  }

  @Builtin(name = "writeOutput")
  static void writeOutput(Realm realm, Object self, Object descriptor, Object chunk) {
    Host.of(realm).output((Integer) descriptor).write(((BufferView) chunk).copyOfBytes());
  }

  /** From now on, the console writes through the stream. */
  @Builtin(name = "routeOutput")
  static void routeOutput(Realm realm, Object self, Object descriptor, Object stream) {
    Host.of(realm).output((Integer) descriptor).routeThrough((JsObject) stream);
  }

  /** A message for a thread that is not there is discarded. */
  @Builtin(name = "sendTo")
  static void sendTo(Realm realm, Object self, Object id, Object value, Object transfers) {
    Parcel parcel = Message.pack(realm, value, transfers);
    Mailbox address =
        id instanceof Integer number ? Member.of(realm).family.addressOf(number) : null;
    if (address == null) {
      parcel.discard();
    } else {
      address.deliver(parcel);
    }
  }

  /** A port that hears what is broadcast under the name, and a function that tells all others. */
  @Builtin(name = "joinBroadcast")
  static Object joinBroadcast(Realm realm, Object self, Object given) {
    ThreadFamily family = Member.of(realm).family;
    String name = toText(given);
    Mailbox mailbox = new Mailbox();
    family.join(name, mailbox);
    NativeClosure.Body broadcast =
        (_, arguments) -> {
          family.broadcast(name, mailbox, Message.pack(realm, arguments[0], UNDEFINED));
          return UNDEFINED;
        };
    return JsArray.of(
        realm, mailbox.open(realm), NativeClosure.create(realm, "broadcast", 1, broadcast));
  }

  /** A port as {@link Locks} describes, and whether another thread stands in the way. */
  @Builtin(name = "requestLock")
  static Object requestLock(Realm realm, Object self, Object name, Object isShared, Object manner) {
    Member member = Member.of(realm);
    Locks.Claim claim =
        new Locks.Claim(toText(name), toBoolean(isShared), member.id, new Mailbox());
    Object port = claim.mailbox().open(realm);
    return JsArray.of(
        realm, port, member.family.locks.request(claim, Locks.Manner.valueOf(toText(manner))));
  }

  /** The name, whether it is shared and the thread, of each claim that is held or that waits. */
  @Builtin(name = "listLocks")
  static Object listLocks(Realm realm, Object self, Object areHeld) {
    JsArray list = JsArray.empty(realm);
    for (Locks.Claim claim : Member.of(realm).family.locks.list(toBoolean(areHeld))) {
      list.append(JsArray.of(realm, claim.name(), claim.isShared(), claim.threadId()));
    }
    return list;
  }
}
