package dev.badak.runtime.coroutine;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Reaction;

/**
 * Runs a coroutine through its awaits. The driver is itself the reaction to each awaited promise,
 * so an {@code await} allocates nothing.
 */
abstract class AsyncDriver extends Reaction {
  final Promises promises;
  private final Coroutine coroutine;

  AsyncDriver(Promises promises, Coroutine coroutine) {
    this.promises = promises;
    this.coroutine = coroutine;
  }

  /** The coroutine yielded the value or, if {@code done}, returned it. */
  abstract void produced(Object value, boolean done);

  abstract void threw(Object error);

  @Override
  protected final void fulfilled(Object value) {
    resume(Coroutine.Mode.NEXT, value);
  }

  @Override
  protected final void rejected(Object reason) {
    resume(Coroutine.Mode.THROW, reason);
  }

  final void resume(Coroutine.Mode firstMode, Object firstValue) {
    Coroutine.Mode mode = firstMode;
    Object value = firstValue;
    while (true) {
      try {
        value = coroutine.resume(mode, value);
      } catch (JsException | StackOverflowError thrown) {
        threw(Errors.caught(thrown));
        return;
      }
      Coroutine.Outcome outcome = coroutine.outcome();
      if (outcome != Coroutine.Outcome.AWAITING) {
        produced(value, outcome == Coroutine.Outcome.RETURNED);
        return;
      }
      try {
        await(promises, value);
        return;
      } catch (JsException | StackOverflowError thrown) {
        mode = Coroutine.Mode.THROW;
        value = Errors.caught(thrown);
      }
    }
  }
}
