package dev.badak.runtime.interrupt;

/** Counts the calls in progress, for a host that limits them. */
public final class CallDepth {
  /** How many more may begin. A call that ends adds one back, with a store that cannot overflow. */
  public int left;

  private final Runnable onExceeded;

  public CallDepth(int limit, Runnable onExceeded) {
    this.left = limit;
    this.onExceeded = onExceeded;
  }

  /** Tells the host, and gives what to throw. */
  public Termination exceeded() {
    StackRoom.ensureAmple();
    onExceeded.run();
    return new Termination("The stack depth limit was reached");
  }
}
