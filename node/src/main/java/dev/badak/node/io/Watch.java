package dev.badak.node.io;

import dev.badak.runtime.loop.Handle;

/** Runs a callback in each poll phase in which a descriptor is ready. */
public final class Watch extends Handle {
  final int descriptor;
  final int events;
  final Runnable callback;

  /** Whether it runs after the others, as a child's exit does after the child's last output. */
  final boolean isLate;

  private final Readiness readiness;

  Watch(Readiness readiness, int descriptor, int events, boolean isLate, Runnable callback) {
    super(readiness.loop);
    this.readiness = readiness;
    this.descriptor = descriptor;
    this.events = events;
    this.isLate = isLate;
    this.callback = callback;
  }

  public void start() {
    if (!isActive() && !isClosed()) {
      readiness.add(this);
      setActive(true);
    }
  }

  @Override
  public void stop() {
    if (isActive()) {
      readiness.remove(this);
      setActive(false);
    }
  }
}
