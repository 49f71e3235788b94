package dev.badak.node.host;

import dev.badak.runtime.buffer.WaitHost;
import dev.badak.runtime.loop.Timer;

/** Settles the promises of {@code Atomics.waitAsync} from the event loop. */
public final class Waits implements WaitHost {
  private final Host host;
  private final boolean keepLoopAlive;

  private Waits(Host host, boolean keepLoopAlive) {
    this.host = host;
    this.keepLoopAlive = keepLoopAlive;
  }

  /** Node ends without waiting for a time-out; the shells of engines wait for it. */
  public static void attach(Host host, boolean keepLoopAlive) {
    host.engine.agent().attach(WaitHost.class, new Waits(host, keepLoopAlive));
  }

  @Override
  public void post(Runnable task) {
    host.loop().post(entering(task));
  }

  @Override
  public Runnable postAfter(double milliseconds, Runnable task) {
    Timer timer = new Timer(host.loop(), entering(task));
    // The loop counts whole milliseconds, of which the present one is partly gone.
    timer.start((int) Math.ceil(milliseconds) + 1L, 0);
    if (!keepLoopAlive) {
      timer.unref();
    }
    return timer::close;
  }

  @Override
  public Runnable atEnd(Runnable action) {
    Resource resource = action::run;
    host.resources.add(resource);
    return () -> host.resources.remove(resource);
  }

  private Runnable entering(Runnable task) {
    return () -> host.enter(task);
  }
}
