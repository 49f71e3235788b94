package dev.badak.runtime.coroutine;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-generator-objects */
public final class JsGenerator extends NativeIterator {
  private final Realm realm;

  /** Null once it has finished, so that its frame can be collected. */
  private @Nullable Coroutine coroutine;

  private boolean started;
  private boolean running;

  /** Whether the last value to come out was a whole result object from {@code yield*}. */
  private boolean delegated;

  /** The coroutine has bound its parameters, and is suspended before its body. */
  public JsGenerator(Realm realm, JsObject prototype, Coroutine coroutine) {
    super(prototype, realm.function(Intrinsic.GENERATOR_NEXT));
    this.realm = realm;
    this.coroutine = coroutine;
  }

  public boolean isFinished() {
    return coroutine == null;
  }

  /** What {@code next}, {@code throw} and {@code return} do; it gives a result object. */
  public Object resume(Coroutine.Mode mode, Object sent) {
    Object value = advance(mode, sent);
    return delegated ? value : Iteration.result(realm, value, coroutine == null);
  }

  @Override
  public @Nullable Object step() {
    Object value = advance(Coroutine.Mode.NEXT, UNDEFINED);
    if (delegated) {
      JsObject result = (JsObject) value;
      return Conversions.toBoolean(result.get("done")) ? null : result.get("value");
    }
    return coroutine == null ? null : value;
  }

  private Object advance(Coroutine.Mode mode, Object sent) {
    if (running) {
      throw Errors.typeError("Generator is already running");
    }
    Coroutine body = coroutine;
    delegated = false;
    if (body == null || (!started && mode != Coroutine.Mode.NEXT)) {
      coroutine = null;
      if (mode == Coroutine.Mode.THROW) {
        throw new JsException(sent);
      }
      return mode == Coroutine.Mode.RETURN ? sent : UNDEFINED;
    }
    started = true;
    running = true;
    Coroutine.Outcome outcome = Coroutine.Outcome.RETURNED;
    try {
      Object value = body.resume(mode, sent);
      outcome = body.outcome();
      return value;
    } finally {
      running = false;
      delegated = outcome == Coroutine.Outcome.DELEGATED;
      if (outcome == Coroutine.Outcome.RETURNED) {
        coroutine = null;
      }
    }
  }
}
