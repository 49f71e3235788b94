package dev.badak.runtime.buffer;

/**
 * What {@code Atomics.wait} and {@code Atomics.waitAsync} need from a host, which attaches one to
 * the agent under this class. An agent without one may block, but cannot wait asynchronously.
 */
public interface WaitHost {
  /** Runs the task later on the agent's thread, then its microtasks. Any thread may call this. */
  void post(Runnable task);

  /**
   * Like {@link #post}, but no sooner than the delay. Called on the agent's thread.
   *
   * @return what cancels the task, which is run on the agent's thread too
   */
  Runnable postAfter(double milliseconds, Runnable task);

  /**
   * Has the action run if the agent ends, since other agents may go on using the memory.
   *
   * @return what cancels that
   */
  default Runnable atEnd(Runnable action) {
    return () -> {};
  }

  /** ECMA-262 #sec-agentcansuspend */
  default boolean canBlock() {
    return true;
  }
}
