package dev.badak.node.port;

import dev.badak.node.clone.Parcel;
import dev.badak.runtime.object.Realm;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parcels that wait for one reader. Any thread may deliver to it. It belongs to no thread, but
 * at most one {@link Port} reads it at a time; between two such it is itself a parcel.
 *
 * <p>Its lock is never held during a call to another mailbox, so two ends can close at once.
 */
public final class Mailbox implements Parcel {
  private final ArrayDeque<Parcel> parcels = new ArrayDeque<>();
  private @Nullable Port reader;
  private @Nullable Runnable onClose;
  private volatile @Nullable Mailbox peer;

  /** Whether the reader has been told to look, and has yet to do so. */
  private boolean isAnnounced;

  private boolean isHungUp;
  private boolean isClosed;

  /** Makes the other end of a channel. Closing either end hangs the other up. */
  public Mailbox newPeer() {
    Mailbox other = new Mailbox();
    other.peer = this;
    peer = other;
    return other;
  }

  /** The action runs on the thread that closes it. */
  public synchronized void onClose(Runnable action) {
    onClose = action;
  }

  public void deliver(Parcel parcel) {
    synchronized (this) {
      if (!isClosed) {
        parcels.add(parcel);
        announce();
        return;
      }
    }
    parcel.discard();
  }

  /** Has the reader look at what has come, even if nothing else keeps its loop alive. */
  public synchronized void insist() {
    announce();
    if (reader != null) {
      reader.switchboard.insist();
    }
  }

  @Override
  public Object open(Realm realm) {
    return new Port(realm, this);
  }

  /** Closes it. */
  @Override
  public void discard() {
    List<Parcel> unread;
    Runnable action;
    synchronized (this) {
      isClosed = true;
      reader = null;
      unread = List.copyOf(parcels);
      parcels.clear();
      action = onClose;
      onClose = null;
    }
    unread.forEach(Parcel::discard);
    Mailbox other = peer;
    peer = null;
    if (other != null) {
      other.hangUp();
    }
    if (action != null) {
      action.run();
    }
  }

  @Nullable Mailbox peer() {
    return peer;
  }

  synchronized void setReader(@Nullable Port port) {
    reader = port;
    isAnnounced = false;
    if (isHungUp) {
      insist();
    }
  }

  /** Begins a look by the reader, and says how many parcels wait. */
  synchronized int look() {
    isAnnounced = false;
    return parcels.size();
  }

  synchronized @Nullable Parcel take() {
    return parcels.poll();
  }

  /** Whether the other end has closed, and all that it sent has been taken. */
  synchronized boolean isExhausted() {
    return isHungUp && parcels.isEmpty();
  }

  /** For a reader that has left something for later. */
  synchronized void remind() {
    if (isHungUp || !parcels.isEmpty()) {
      announce();
    }
  }

  private synchronized void hangUp() {
    peer = null;
    isHungUp = true;
    insist();
  }

  private void announce() {
    if (!isAnnounced && reader != null) {
      isAnnounced = true;
      reader.switchboard.announce(reader);
    }
  }
}
