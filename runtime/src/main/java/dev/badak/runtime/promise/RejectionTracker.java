package dev.badak.runtime.promise;

/**
 * ECMA-262 #sec-host-promise-rejection-tracker. A host attaches one to the agent. It is called in
 * the middle of settling a promise, so it must not run JavaScript.
 */
public interface RejectionTracker {
  /** The promise was rejected while it had no handler. */
  void rejected(JsPromise promise);

  /** A promise that was reported as {@link #rejected} has got its first handler. */
  void handled(JsPromise promise);
}
