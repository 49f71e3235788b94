package dev.badak.node.worker;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.port.Mailbox;
import dev.badak.node.port.Port;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One thread's place in its family. Its children end when it does. */
final class Member implements Resource {
  /** How long an ending thread waits for children that are blocked in a system call. */
  private static final long PATIENCE_NANOS = 5_000_000_000L;

  final ThreadFamily family;
  final int id;

  /** Null for the main thread. */
  final @Nullable WorkerThread thread;

  /** Each leaves this by itself, on its own thread. */
  final Set<WorkerThread> children = ConcurrentHashMap.newKeySet();

  private Member(ThreadFamily family, int id, @Nullable WorkerThread thread) {
    this.family = family;
    this.id = id;
    this.thread = thread;
  }

  /** A main thread founds its family when it first needs one. */
  static Member of(Realm realm) {
    Member known = realm.agent.attachment(Member.class);
    if (known != null) {
      return known;
    }
    ThreadFamily family = new ThreadFamily(requireNonNull(realm.agent.attachment(Programs.class)));
    Mailbox address = new Mailbox();
    return attach(Host.of(realm), family, family.enrol(address), address, null);
  }

  static Member attach(
      Host host, ThreadFamily family, int id, Mailbox address, @Nullable WorkerThread thread) {
    Realm realm = host.engine.realm();
    Member member = realm.agent.attach(Member.class, new Member(family, id, thread));
    host.resources.add(member);
    Port port = new Port(realm, address);
    port.setListener(
        NativeClosure.create(
            realm,
            "receive",
            2,
            (_, arguments) ->
                arguments[0].equals("message")
                    ? Access.invoke(
                        realm, host.parts.get("internal/worker/direct"), "receive", arguments[1])
                    : UNDEFINED));
    port.setStarted(true);
    return member;
  }

  @Override
  public void release() {
    children.forEach(WorkerThread::terminate);
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    for (WorkerThread child : children) {
      child.awaitEnd(deadline);
    }
  }
}
