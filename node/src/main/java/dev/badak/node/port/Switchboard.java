package dev.badak.node.port;

import dev.badak.node.host.Host;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.Incidental;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Serves the ports of one thread that have mail, oldest port first, in its loop's poll phase. */
final class Switchboard implements Incidental {
  private static final Comparator<Port> BY_AGE = Comparator.comparingLong(port -> port.number);

  final Host host;
  final EventLoop loop;

  /** How many ports the thread has made. */
  long portCount;

  /** The same work, as a callback that is not {@link Incidental}. */
  @SuppressWarnings("UnnecessaryMethodReference")
  private final Runnable insistently = this::run;

  private List<Port> due = new ArrayList<>();

  private Switchboard(Host host) {
    this.host = host;
    this.loop = host.loop();
  }

  static Switchboard of(Realm realm) {
    Switchboard known = realm.agent.attachment(Switchboard.class);
    return known != null
        ? known
        : realm.agent.attach(Switchboard.class, new Switchboard(Host.of(realm)));
  }

  /** Any thread may call this. */
  void announce(Port port) {
    boolean isFirst;
    synchronized (this) {
      isFirst = due.isEmpty();
      due.add(port);
    }
    if (isFirst) {
      loop.post(this);
    }
  }

  /** Keeps the loop alive until what has been announced is served. Any thread may call this. */
  void insist() {
    loop.post(insistently);
  }

  @Override
  public void run() {
    List<Port> ports;
    synchronized (this) {
      ports = due;
      due = new ArrayList<>();
    }
    ports.sort(BY_AGE);
    for (Port port : ports) {
      port.serve();
    }
  }
}
