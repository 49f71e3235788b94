package dev.badak.runtime.operation;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Layout;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-iterator-records, for built-ins. The language's own loops are lowered instead. */
public final class Iteration {
  private final Realm realm;
  private final JsObject iterator;
  private final Object next;

  /** ECMA-262 #sec-getiteratordirect */
  public Iteration(Realm realm, JsObject iterator) {
    this.realm = realm;
    this.iterator = iterator;
    this.next = iterator.get("next");
  }

  /** ECMA-262 #sec-getiterator, synchronous. */
  public static Iteration of(Realm realm, Object iterable) {
    if (!(iterable instanceof Oddball)
        && Access.get(realm, iterable, Symbol.ITERATOR) instanceof JsFunction method) {
      return from(realm, iterable, method);
    }
    throw Errors.typeError(Errors.describe(iterable) + " is not iterable");
  }

  /** ECMA-262 #sec-getiteratorfrommethod */
  public static Iteration from(Realm realm, Object iterable, JsFunction method) {
    return new Iteration(realm, requireIterator(method.call(iterable)));
  }

  public static JsObject requireIterator(Object value) {
    if (value instanceof JsObject iterator) {
      return iterator;
    }
    throw Errors.typeError("Result of the Symbol.iterator method is not an object");
  }

  public static JsObject requireResult(Object value) {
    if (value instanceof JsObject result) {
      return result;
    }
    throw Errors.typeError("Iterator result " + Errors.describe(value) + " is not an object");
  }

  /** ECMA-262 #sec-createiterresultobject */
  public static JsObject result(Realm realm, Object value, boolean done) {
    ResultShape known = realm.attachment(ResultShape.class);
    if (known == null) {
      Shape root = Shape.root(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), Layout.fitting(2, 0));
      known =
          realm.attach(
              ResultShape.class,
              new ResultShape(
                  root.with("value", Attributes.ALL, Representation.REFERENCE)
                      .with("done", Attributes.ALL, Representation.REFERENCE)));
    }
    JsObject result = known.shape.allocate();
    known.shape.field(0).initialize(result, value);
    known.shape.field(1).initialize(result, done);
    return result;
  }

  /** The result object for what {@link NativeIterator#step} returned. */
  public static JsObject resultOfStep(Realm realm, @Nullable Object value) {
    return result(realm, value == null ? UNDEFINED : value, value == null);
  }

  public JsObject iterator() {
    return iterator;
  }

  public Object nextMethod() {
    return next;
  }

  /** ECMA-262 #sec-iteratorstepvalue; null when done. */
  public @Nullable Object step() {
    realm.agent.interrupts.poll();
    if (NativeIterator.isSteppable(iterator, next)) {
      return ((NativeIterator) iterator).step();
    }
    JsObject result = requireResult(JsFunction.cast(next).call(iterator));
    return Conversions.toBoolean(result.get("done")) ? null : result.get("value");
  }

  /** ECMA-262 #sec-iteratorstep: passes over a value without reading it; false when done. */
  public boolean skip() {
    realm.agent.interrupts.poll();
    return !Conversions.toBoolean(requireResult(JsFunction.cast(next).call(iterator)).get("done"));
  }

  /** Gives each value to the action, and closes the iterator if the action throws. */
  public void forEach(Consumer<Object> action) {
    for (Object value = step(); value != null; value = step()) {
      try {
        action.accept(value);
      } catch (JsException | StackOverflowError thrown) {
        closeQuietly(iterator);
        throw thrown;
      }
    }
  }

  /** ECMA-262 #sec-iteratorclose, after a normal completion. */
  public static void close(JsObject iterator) {
    Object method = iterator.get("return");
    if (!Oddball.isNullish(method)) {
      requireResult(JsFunction.cast(method).call(iterator));
    }
  }

  /** ECMA-262 #sec-iteratorclose, while an exception is on its way out. */
  public static void closeQuietly(JsObject iterator) {
    try {
      close(iterator);
    } catch (JsException | StackOverflowError outranked) {
      // The exception that ended the iteration is the one to report.
    }
  }

  private record ResultShape(Shape shape) {}
}
