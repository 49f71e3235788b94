package dev.badak.node.worker;

import dev.badak.node.port.Mailbox;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;

/**
 * The named locks of a family of threads (https://w3c.github.io/web-locks/). A claim's mailbox is
 * told "granted", "refused" or "stolen". Closing it gives the claim up, and so a thread that ends
 * lets go of all that it held.
 */
final class Locks {
  record Claim(String name, boolean isShared, int threadId, Mailbox mailbox) {
    void tell(String news) {
      mailbox.deliver(_ -> news);
      mailbox.insist();
    }
  }

  /** What to do if the lock is not free. */
  enum Manner {
    WAIT,
    GIVE_UP,
    STEAL
  }

  private static final class Lock {
    final SequencedSet<Claim> held = new LinkedHashSet<>();
    final SequencedSet<Claim> waiting = new LinkedHashSet<>();

    boolean admits(Claim claim) {
      return held.isEmpty() || (claim.isShared && held.getFirst().isShared);
    }

    void grantInTurn() {
      while (!waiting.isEmpty() && admits(waiting.getFirst())) {
        held.add(waiting.getFirst());
        waiting.removeFirst().tell("granted");
      }
    }
  }

  /** Only those that are held. */
  private final Map<String, Lock> locks = new LinkedHashMap<>();

  /** Returns whether the claim waits behind that of another thread. */
  synchronized boolean request(Claim claim, Manner manner) {
    Lock lock = locks.computeIfAbsent(claim.name, _ -> new Lock());
    if (manner == Manner.GIVE_UP && !(lock.waiting.isEmpty() && lock.admits(claim))) {
      claim.tell("refused");
      return false;
    }
    claim.mailbox.onClose(() -> withdraw(claim));
    if (manner == Manner.STEAL) {
      lock.held.forEach(loser -> loser.tell("stolen"));
      lock.held.clear();
      lock.waiting.addFirst(claim);
    } else {
      lock.waiting.add(claim);
    }
    lock.grantInTurn();
    return lock.waiting.contains(claim)
        && (hasStranger(lock.held, claim) || hasStranger(lock.waiting, claim));
  }

  synchronized List<Claim> list(boolean areHeld) {
    List<Claim> claims = new ArrayList<>();
    locks.values().forEach(lock -> claims.addAll(areHeld ? lock.held : lock.waiting));
    return claims;
  }

  private static boolean hasStranger(SequencedSet<Claim> claims, Claim own) {
    return claims.stream().anyMatch(other -> other.threadId != own.threadId);
  }

  private synchronized void withdraw(Claim claim) {
    Lock lock = locks.get(claim.name);
    if (lock != null && (lock.held.remove(claim) || lock.waiting.remove(claim))) {
      lock.grantInTurn();
      if (lock.held.isEmpty()) {
        locks.remove(claim.name);
      }
    }
  }
}
