package dev.badak.runtime.loop;

/** Runs a callback in the first timer phase after a delay. Ties go to the one started first. */
public final class Timer extends Handle {
  long due;
  long sequence;
  int heapIndex;
  private final Runnable callback;
  private long repeat;

  public Timer(EventLoop loop, Runnable callback) {
    super(loop);
    this.callback = callback;
  }

  /**
   * Starts or restarts the timer, unless it is closed.
   *
   * @param repeatMillis the time from the start of one callback to the next; 0 to run once
   */
  public void start(long delayMillis, long repeatMillis) {
    stop();
    if (!isClosed()) {
      due = loop.now() + delayMillis;
      repeat = repeatMillis;
      loop.timers.add(this);
      setActive(true);
    }
  }

  @Override
  public void stop() {
    if (isActive()) {
      loop.timers.remove(this);
      setActive(false);
    }
  }

  /** Whether it was last started with a repeat. */
  public boolean repeats() {
    return repeat > 0;
  }

  /** Negative once the time has passed. */
  public long millisUntilDue() {
    return due - loop.now();
  }

  void fire() {
    if (repeat > 0) {
      start(repeat, repeat);
    } else {
      stop();
    }
    callback.run();
  }
}
