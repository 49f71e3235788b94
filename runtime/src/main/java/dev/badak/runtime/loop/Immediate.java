package dev.badak.runtime.loop;

/** Runs a callback once, in the next check phase. While it is referenced, poll does not wait. */
public final class Immediate extends Handle {
  private final Runnable callback;

  private Immediate(EventLoop loop, Runnable callback) {
    super(loop);
    this.callback = callback;
  }

  public static Immediate schedule(EventLoop loop, Runnable callback) {
    Immediate immediate = new Immediate(loop, callback);
    loop.immediates.add(immediate);
    immediate.setActive(true);
    return immediate;
  }

  /** It stays in the queue, and the check phase skips it. */
  @Override
  public void stop() {
    setActive(false);
  }

  void fire() {
    if (isActive()) {
      stop();
      callback.run();
    }
  }
}
