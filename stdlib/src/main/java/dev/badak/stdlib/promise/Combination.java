package dev.badak.stdlib.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Resolvers;
import dev.badak.runtime.promise.Subscriber;
import java.util.ArrayList;
import java.util.List;

/**
 * One call of {@code Promise.all}, {@code allSettled}, {@code any} or {@code race}. They differ
 * only in which outcomes of an input are collected; any other settles the result at once.
 */
final class Combination {
  enum Kind {
    ALL(true, false),
    ALL_SETTLED(true, true),
    ANY(false, true),
    RACE(false, false);

    private final boolean collectsValues;
    private final boolean collectsReasons;

    Kind(boolean collectsValues, boolean collectsReasons) {
      this.collectsValues = collectsValues;
      this.collectsReasons = collectsReasons;
    }
  }

  private final Promises promises;
  private final Object constructor;
  private final Kind kind;
  private final Resolvers result;
  private final List<Object> collected = new ArrayList<>();

  /** The inputs not yet collected, and one more for as long as the iteration goes on. */
  private int remaining = 1;

  private Combination(Promises promises, Object constructor, Kind kind) {
    this.promises = promises;
    this.constructor = constructor;
    this.kind = kind;
    this.result = Resolvers.create(promises, constructor);
  }

  static JsObject run(Realm realm, Object constructor, Object iterable, Kind kind) {
    Combination combination = new Combination(Promises.of(realm), constructor, kind);
    try {
      combination.addAll(iterable);
    } catch (JsException | StackOverflowError thrown) {
      combination.result.reject(Errors.caught(thrown));
    }
    return combination.result.promise();
  }

  private void addAll(Object iterable) {
    if (!(((JsObject) constructor).get("resolve") instanceof JsFunction resolve)) {
      throw Errors.typeError("Promise resolve or reject function is not callable");
    }
    Iteration.of(promises.realm, iterable).forEach(value -> add(resolve.call(constructor, value)));
    if (--remaining > 0 || kind == Kind.RACE) {
      return;
    }
    if (kind == Kind.ANY) {
      throw new JsException(aggregateError());
    }
    finish();
  }

  private void add(Object promise) {
    Input input = new Input(collected.size());
    collected.add(UNDEFINED);
    remaining++;
    JsFunction then = PromisePrototype.thenOf(promises, promise);
    if (constructor == promises.constructor) {
      input.passTo(promises, promise, then);
    } else {
      // Another constructor's functions may throw, which the derived promise has to see.
      then.call(promise, input.onFulfilled(), input.onRejected());
    }
  }

  private Object finish() {
    return kind == Kind.ANY
        ? result.rejectFunction().call(UNDEFINED, aggregateError())
        : result.resolveFunction().call(UNDEFINED, JsArray.copyOf(promises.realm, collected));
  }

  private JsError aggregateError() {
    JsError error =
        Errors.create(
            promises.realm, Intrinsic.AGGREGATE_ERROR_PROTOTYPE, "All promises were rejected");
    error.put("errors", JsArray.copyOf(promises.realm, collected), Attributes.HIDDEN);
    return error;
  }

  /** Waits for one of the promises. */
  private final class Input extends Subscriber {
    private final int index;
    private boolean called;

    Input(int index) {
      this.index = index;
    }

    @Override
    protected void fulfilled(Object value) {
      if (kind.collectsValues) {
        collect(value, false);
      } else {
        result.resolve(value);
      }
    }

    @Override
    protected void rejected(Object reason) {
      if (kind.collectsReasons) {
        collect(reason, true);
      } else {
        result.reject(reason);
      }
    }

    @Override
    protected JsFunction onFulfilled() {
      return kind.collectsValues ? collector(false) : result.resolveFunction();
    }

    @Override
    protected JsFunction onRejected() {
      return kind.collectsReasons ? collector(true) : result.rejectFunction();
    }

    private JsFunction collector(boolean rejected) {
      return NativeClosure.create(
          promises.realm, "", 1, (self, arguments) -> collect(Code.arg(arguments, 0), rejected));
    }

    private Object collect(Object outcome, boolean rejected) {
      if (called) {
        return UNDEFINED;
      }
      called = true;
      collected.set(index, kind == Kind.ALL_SETTLED ? settlement(outcome, rejected) : outcome);
      return --remaining == 0 ? finish() : UNDEFINED;
    }

    private JsObject settlement(Object outcome, boolean rejected) {
      JsObject settlement = promises.realm.newObject();
      settlement.put("status", rejected ? "rejected" : "fulfilled");
      settlement.put(rejected ? "reason" : "value", outcome);
      return settlement;
    }
  }
}
