package dev.badak.node.worker;

import dev.badak.node.clone.Parcel;
import dev.badak.node.port.Mailbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a main thread and all the workers that descend from it share. Any of them may use it. */
final class ThreadFamily {
  final Programs programs;
  final Locks locks = new Locks();

  /** Where {@code postMessageToThread} reaches each thread, by its id. */
  private final Map<Integer, Mailbox> addresses = new HashMap<>();

  /** The open broadcast channels by name. A list is replaced, and never changed. */
  private final Map<String, List<Mailbox>> audiences = new HashMap<>();

  private int nextId;

  ThreadFamily(Programs programs) {
    this.programs = programs;
  }

  /** Gives a new thread its id. The address stands until it is closed. */
  synchronized int enrol(Mailbox address) {
    int id = nextId++;
    addresses.put(id, address);
    address.onClose(() -> forget(id));
    return id;
  }

  synchronized @Nullable Mailbox addressOf(int id) {
    return addresses.get(id);
  }

  /** The mailbox hears what is broadcast under the name, until it is closed. */
  synchronized void join(String name, Mailbox member) {
    List<Mailbox> members = new ArrayList<>(audience(name));
    members.add(member);
    audiences.put(name, members);
    member.onClose(() -> leave(name, member));
  }

  void broadcast(String name, Mailbox sender, Parcel parcel) {
    for (Mailbox member : audience(name)) {
      if (member != sender) {
        member.deliver(parcel);
      }
    }
  }

  private synchronized List<Mailbox> audience(String name) {
    return audiences.getOrDefault(name, List.of());
  }

  private synchronized void forget(int id) {
    addresses.remove(id);
  }

  private synchronized void leave(String name, Mailbox member) {
    List<Mailbox> members = new ArrayList<>(audience(name));
    members.remove(member);
    if (members.isEmpty()) {
      audiences.remove(name);
    } else {
      audiences.put(name, members);
    }
  }
}
