package dev.badak.runtime.loop;

/** A source of callbacks. It keeps its loop alive while it is both active and referenced. */
public abstract class Handle {
  protected final EventLoop loop;
  private boolean active;
  private boolean referenced = true;
  private boolean closed;

  protected Handle(EventLoop loop) {
    this.loop = loop;
  }

  /** Makes the handle inactive: no more of its callbacks run. */
  public abstract void stop();

  public final boolean isActive() {
    return active;
  }

  public final boolean isClosed() {
    return closed;
  }

  public final boolean hasRef() {
    return referenced;
  }

  public final void ref() {
    update(active, true);
  }

  public final void unref() {
    update(active, false);
  }

  /** Stops the handle for good. */
  public final void close() {
    stop();
    closed = true;
  }

  /** Closes the handle, and runs the callback in the next close phase. */
  public final void close(Runnable callback) {
    close();
    loop.afterClose(callback);
  }

  protected final void setActive(boolean active) {
    update(active, referenced);
  }

  private void update(boolean nowActive, boolean nowReferenced) {
    loop.references += (nowActive && nowReferenced ? 1 : 0) - (active && referenced ? 1 : 0);
    active = nowActive;
    referenced = nowReferenced;
  }
}
