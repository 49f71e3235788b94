package dev.badak.runtime.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-promise-objects */
public final class JsPromise extends JsObject implements Capability {
  /** A promise leaves the first state at most once. */
  public enum State {
    PENDING,
    FULFILLED,
    REJECTED
  }

  final Promises promises;
  private State state = State.PENDING;
  private Object result = UNDEFINED;

  /** The waiting reactions, newest first. */
  private @Nullable Reaction waiting;

  private boolean handled;

  /** Whether {@link #resolve} or {@link #reject} was called. {@link Resolvers} keep their own. */
  private boolean resolved;

  JsPromise(Promises promises, Shape shape) {
    super(shape);
    this.promises = promises;
  }

  /** A new pending promise. */
  public static JsPromise create(Realm realm) {
    return Promises.of(realm).create();
  }

  /** ECMA-262 #sec-promise-resolve. It throws if a promise's {@code constructor} getter does. */
  public static JsPromise resolved(Realm realm, Object value) {
    return Promises.of(realm).resolved(value);
  }

  public State state() {
    return state;
  }

  /** The value or the reason; undefined while it is pending. */
  public Object result() {
    return result;
  }

  /** Whether anything has ever waited for it. */
  public boolean isHandled() {
    return handled;
  }

  @Override
  public JsObject promise() {
    return this;
  }

  /** Fulfils it, or has it follow a thenable. Only the first call of this or reject counts. */
  @Override
  public void resolve(Object value) {
    if (!resolved) {
      resolved = true;
      follow(value);
    }
  }

  @Override
  public void reject(Object reason) {
    if (!resolved) {
      resolved = true;
      settle(State.REJECTED, reason);
    }
  }

  /** Calls one of the two in a job of its own. What that throws comes out of the job. */
  public void whenSettled(Consumer<Object> onFulfilled, Consumer<Object> onRejected) {
    subscribe(
        new Reaction() {
          @Override
          protected void fulfilled(Object value) {
            onFulfilled.accept(value);
          }

          @Override
          protected void rejected(Object reason) {
            onRejected.accept(reason);
          }
        });
  }

  /** ECMA-262 #sec-performpromisethen */
  public JsObject then(Object onFulfilled, Object onRejected, Capability derived) {
    subscribe(new Handlers(onFulfilled, onRejected, derived));
    return derived.promise();
  }

  void subscribe(Reaction reaction) {
    reaction.context = promises.realm.agent.context;
    if (state == State.PENDING) {
      reaction.next = waiting;
      waiting = reaction;
    } else {
      RejectionTracker tracker = trackerIfUnhandled();
      if (tracker != null) {
        tracker.handled(this);
      }
      reaction.schedule(promises.realm, state == State.REJECTED, result);
    }
    handled = true;
  }

  /** ECMA-262 #sec-promise-resolve-functions, past the check that it is the first call. */
  void follow(Object value) {
    if (!(value instanceof JsObject object)) {
      settle(State.FULFILLED, value);
      return;
    }
    Object then;
    try {
      if (object == this) {
        throw Errors.typeError("Chaining cycle detected for promise #<Promise>");
      }
      then = promises.thenOf(object);
    } catch (JsException | StackOverflowError thrown) {
      settle(State.REJECTED, Errors.caught(thrown));
      return;
    }
    if (then instanceof JsFunction method) {
      Adoption.enqueue(this, object, method);
    } else {
      settle(State.FULFILLED, value);
    }
  }

  void settle(State outcome, Object value) {
    state = outcome;
    result = value;
    RejectionTracker tracker = trackerIfUnhandled();
    if (tracker != null) {
      tracker.rejected(this);
    }
    Reaction reaction = takeOldestFirst();
    while (reaction != null) {
      Reaction next = reaction.next;
      reaction.next = null;
      reaction.schedule(promises.realm, outcome == State.REJECTED, value);
      reaction = next;
    }
  }

  private @Nullable Reaction takeOldestFirst() {
    Reaction reversed = null;
    while (waiting != null) {
      Reaction reaction = waiting;
      waiting = reaction.next;
      reaction.next = reversed;
      reversed = reaction;
    }
    return reversed;
  }

  private @Nullable RejectionTracker trackerIfUnhandled() {
    return state == State.REJECTED && !handled
        ? promises.realm.agent.attachment(RejectionTracker.class)
        : null;
  }
}
