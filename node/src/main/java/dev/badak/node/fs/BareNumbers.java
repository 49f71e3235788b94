package dev.badak.node.fs;

import dev.badak.node.host.Host;
import dev.badak.runtime.object.Realm;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Warns a worker whose {@code fs.open} and {@code fs.close} are paired with another thread's. */
final class BareNumbers {
  private final BitSet open = new BitSet();
  private final Host host;

  private BareNumbers(Host host) {
    this.host = host;
  }

  /** Null unless the call is one that {@code trackUnmanagedFds} covers. */
  static @Nullable BareNumbers watching(Arguments call) {
    Realm realm = call.realm;
    Host host = Host.of(realm);
    if (!host.isWorker() || call.form == Form.PROMISE || !host.descriptors().tracksNumbers) {
      return null;
    }
    BareNumbers known = realm.agent.attachment(BareNumbers.class);
    return known != null ? known : realm.agent.attach(BareNumbers.class, new BareNumbers(host));
  }

  int opened(int number) {
    if (open.get(number)) {
      host.warn("Warning", "File descriptor " + number + " opened in unmanaged mode twice");
    }
    open.set(number);
    return number;
  }

  void closing(int number) {
    if (!open.get(number)) {
      host.warn(
          "Warning", "File descriptor " + number + " closed but not opened in unmanaged mode");
    }
    open.clear(number);
  }
}
