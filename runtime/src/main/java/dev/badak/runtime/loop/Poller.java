package dev.badak.runtime.loop;

/** What the poll phase waits in. */
public interface Poller {
  long FOREVER = -1;

  /** Waits for input or output, a wake-up or the time-out, which may be 0 or {@link #FOREVER}. */
  void poll(long timeoutNanos);

  /** Runs the callbacks of whatever the last poll found ready. This is not idle time. */
  default void dispatch() {}

  /** Makes the current poll return, or else the next. Any thread may call this. */
  void wakeUp();
}
