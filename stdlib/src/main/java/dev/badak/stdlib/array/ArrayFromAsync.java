package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.coroutine.AsyncFromSyncIterator;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Reaction;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/** One call of {@code Array.fromAsync}: an async function, written as a state machine. */
final class ArrayFromAsync extends Reaction {
  /** What the call is waiting for. */
  private enum Stage {
    ITERATOR_RESULT,
    ELEMENT,
    MAPPED_VALUE,
    CLOSING
  }

  private final Realm realm;
  private final Promises promises;
  private final JsPromise outcome;
  private final Object mapper;
  private final Object thisArg;

  /** Null if the input is read by index. */
  private @Nullable Iteration iteration;

  private @Nullable JsObject arrayLike;
  private long length;
  private @Nullable JsObject result;
  private long count;
  private Stage stage = Stage.ELEMENT;

  /** The error that waits for the iterator to close. */
  private Object failure = UNDEFINED;

  private ArrayFromAsync(Realm realm, Object mapper, Object thisArg) {
    this.realm = realm;
    this.promises = Promises.of(realm);
    this.outcome = promises.create();
    this.mapper = mapper;
    this.thisArg = thisArg;
  }

  static JsPromise start(Realm realm, Object type, Object items, Object mapper, Object thisArg) {
    ArrayFromAsync call = new ArrayFromAsync(realm, mapper, thisArg);
    try {
      call.open(type, items);
    } catch (JsException | StackOverflowError thrown) {
      call.outcome.reject(Errors.caught(thrown));
      return call.outcome;
    }
    call.requestNext();
    return call.outcome;
  }

  private void open(Object type, Object items) {
    if (mapper != UNDEFINED) {
      JsFunction.cast(mapper);
    }
    JsFunction async = Access.getMethod(realm, items, Symbol.ASYNC_ITERATOR);
    JsFunction method = async != null ? async : Access.getMethod(realm, items, Symbol.ITERATOR);
    if (method == null) {
      arrayLike = Conversions.toObject(realm, items);
      length = Access.lengthOfArrayLike(arrayLike);
      result = ArrayConstructor.create(realm, type, length);
      return;
    }
    result = ArrayConstructor.createEmpty(realm, type);
    Iteration opened = Iteration.from(realm, items, method);
    iteration =
        async != null
            ? opened
            : new Iteration(
                realm, AsyncFromSyncIterator.create(realm, opened.iterator(), opened.nextMethod()));
  }

  private void requestNext() {
    try {
      if (iteration != null) {
        waitFor(
            Stage.ITERATOR_RESULT,
            JsFunction.cast(iteration.nextMethod()).call(iteration.iterator()));
      } else if (count < length) {
        waitFor(Stage.ELEMENT, requireNonNull(arrayLike).get(count));
      } else {
        finish();
      }
    } catch (JsException | StackOverflowError thrown) {
      outcome.reject(Errors.caught(thrown));
    }
  }

  @Override
  protected void fulfilled(Object value) {
    try {
      switch (stage) {
        case ITERATOR_RESULT -> unwrap(Iteration.requireResult(value));
        case ELEMENT -> map(value);
        case MAPPED_VALUE -> store(value);
        case CLOSING -> outcome.reject(failure);
      }
    } catch (JsException | StackOverflowError thrown) {
      rejected(Errors.caught(thrown));
    }
  }

  /** An error of the iterator's own leaves it as it is; any other closes it first. */
  @Override
  protected void rejected(Object reason) {
    if (stage == Stage.CLOSING) {
      outcome.reject(failure);
    } else if (stage == Stage.ITERATOR_RESULT || iteration == null) {
      outcome.reject(reason);
    } else {
      failure = reason;
      close(iteration.iterator());
    }
  }

  private void unwrap(JsObject step) {
    if (Conversions.toBoolean(step.get("done"))) {
      finish();
    } else {
      map(step.get("value"));
    }
  }

  private void map(Object value) {
    stage = Stage.MAPPED_VALUE;
    if (mapper instanceof JsFunction function) {
      await(promises, function.call(thisArg, value, Numbers.box(count)));
    } else {
      store(value);
    }
  }

  private void store(Object value) {
    DenseArrays.define(requireNonNull(result), count++, value);
    requestNext();
  }

  private void finish() {
    ArrayLikes.setLength(requireNonNull(result), count);
    outcome.resolve(result);
  }

  /** ECMA-262 #sec-asynciteratorclose, where the first error outranks whatever closing throws. */
  private void close(JsObject iterator) {
    try {
      JsFunction method = Access.getMethod(realm, iterator, "return");
      if (method == null) {
        outcome.reject(failure);
      } else {
        waitFor(Stage.CLOSING, method.call(iterator));
      }
    } catch (JsException | StackOverflowError outranked) {
      outcome.reject(failure);
    }
  }

  private void waitFor(Stage awaited, Object value) {
    stage = awaited;
    await(promises, value);
  }
}
