package dev.badak.embed.api;

/**
 * A context was stopped, past every {@code catch} and {@code finally} of its script. Its objects
 * may be half-way through a change, so it stays stopped: each later call throws this too.
 */
public final class ScriptStoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why a context was stopped. */
  public enum Reason {
    /** See {@link ContextBuilder#timeLimit}. */
    TIME,
    /** See {@link ContextBuilder#allocationLimit}. It is also the reason if the heap ran out. */
    ALLOCATION,
    /** See {@link ContextBuilder#stackDepthLimit}. */
    STACK_DEPTH,
    /** See {@link Context#cancel}. */
    CANCELLED,
    /** The script ended itself through Node's API, by {@code process.exit} or an uncaught error. */
    EXITED
  }

  /** Why the context was stopped. */
  private final Reason reason;

  ScriptStoppedException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** {@return why the context was stopped} */
  public Reason reason() {
    return reason;
  }
}
