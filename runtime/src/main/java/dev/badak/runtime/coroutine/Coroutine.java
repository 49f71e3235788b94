package dev.badak.runtime.coroutine;

/** A suspended function. The interpreter's frames are the only implementation. */
public interface Coroutine {
  /** How the pending {@code yield} or {@code await} completes. */
  enum Mode {
    NEXT,
    THROW,
    RETURN
  }

  /** Why {@link #resume} came back. */
  enum Outcome {
    /** The parameters are bound, and a generator's body has yet to start. */
    STARTED,
    YIELDED,
    /** A synchronous {@code yield*} passes on its inner iterator's result object as it is. */
    DELEGATED,
    AWAITING,
    RETURNED
  }

  /**
   * Runs until the next suspension or the end, and returns the value yielded, awaited or returned.
   * What the function throws is thrown from here. All awaiting that an async generator's {@code
   * yield}, {@code yield*} and {@code return} need is the function's own, and shows as AWAITING.
   */
  Object resume(Mode mode, Object value);

  /** The outcome of the last {@link #resume} that did not throw. */
  Outcome outcome();
}
