package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.LazyString;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.json.JsonWriter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript value. An object is a live reference, usable while its {@link Context} is and on the
 * same thread. A primitive can be read at any time, anywhere, and passed to any context.
 *
 * <p>The {@code as…} methods never coerce or round: where the value does not fit, they throw {@link
 * ClassCastException}. Parameters of type {@code Object} are {@linkplain dev.badak.embed.api
 * converted}.
 */
public final class Value {
  /** What a value is. */
  public enum Kind {
    /** {@code undefined}. */
    UNDEFINED,
    /** {@code null}. */
    NULL,
    /** {@code true} or {@code false}. */
    BOOLEAN,
    /** A number. */
    NUMBER,
    /** A BigInt. */
    BIGINT,
    /** A string. */
    STRING,
    /** A symbol. */
    SYMBOL,
    /** An array, or a typed array that is not {@link #BYTES}. */
    ARRAY,
    /** A {@code Uint8Array}, a {@code DataView} or an {@code ArrayBuffer}. */
    BYTES,
    /** A {@code Map}. */
    MAP,
    /** A {@code Set}. */
    SET,
    /** A {@code Date}. */
    DATE,
    /** An {@code Error}. */
    ERROR,
    /** A promise. */
    PROMISE,
    /** A function or a class. */
    FUNCTION,
    /** A Java object that was passed in and was not copied. */
    HOST,
    /** Any other object. */
    OBJECT
  }

  final Session session;
  final Object raw;

  private Value(Session session, Object raw) {
    this.session = session;
    this.raw = raw;
  }

  static Value of(Session session, Object raw) {
    return new Value(session, raw instanceof LazyString lazy ? lazy.toString() : raw);
  }

  /** Whether scripts of that session may be given it. */
  boolean fits(Session other) {
    return other == session || !(raw instanceof JsObject || raw instanceof Symbol);
  }

  /** {@return what it is} */
  public Kind kind() {
    return ToJava.kindOf(raw);
  }

  /** {@return whether it is {@code null} or {@code undefined}} */
  public boolean isNullish() {
    return raw instanceof Oddball;
  }

  /** {@return the boolean} */
  public boolean asBoolean() {
    return (Boolean) ToPrimitive.convert(raw, boolean.class);
  }

  /** {@return the number or BigInt, which must be a whole number in range} */
  public int asInt() {
    return (Integer) (raw instanceof Integer ? raw : ToPrimitive.convert(raw, int.class));
  }

  /** {@return the number or BigInt, which must be a whole number in range} */
  public long asLong() {
    return (Long) ToPrimitive.convert(raw, long.class);
  }

  /** {@return the number} */
  public double asDouble() {
    return (Double) ToPrimitive.convert(raw, double.class);
  }

  /** {@return the string} {@link #toString} takes any value. */
  public String asString() {
    return (String) ToPrimitive.convert(raw, String.class);
  }

  /**
   * Converts it to a Java type, copying data to any depth.
   *
   * <table class="striped">
   *   <caption>What each type takes</caption>
   *   <tr><th>Type<th>From
   *   <tr><td>primitives, their boxes, {@code String}, {@code BigInteger}, {@code BigDecimal}
   *       <td>a primitive that fits
   *   <tr><td>an enum<td>the name of a constant
   *   <tr><td>{@code byte[]}<td>{@link Kind#BYTES}, or an array
   *   <tr><td>other arrays, {@code List}, {@code Set}, {@code Collection}, {@code Iterable}
   *       <td>an array or a {@code Set}
   *   <tr><td>{@code Map}<td>a {@code Map}, or an object's own enumerable properties
   *   <tr><td>a record<td>an object, by the names of the components
   *   <tr><td>{@code Instant}<td>a {@code Date}
   *   <tr><td>{@code Optional}<td>its value; empty for null and undefined
   *   <tr><td>{@code CompletableFuture}, {@code CompletionStage}<td>see {@link #asFuture}
   *   <tr><td>another interface<td>a function, for the one method; or an object with the methods
   *   <tr><td>the type of a {@link Kind#HOST} object<td>that object itself
   *   <tr><td>{@code Object}<td>whichever of those suits its {@link Kind}. A number is an {@code
   *       Integer} if it can be, or else a {@code Double}. Functions, errors and symbols stay
   *       {@code Value}s
   * </table>
   *
   * <p>The type arguments of record components and of methods' parameters and results are followed.
   *
   * @param <T> the type
   * @param type its class
   * @return the converted value; null for {@code null} and {@code undefined}
   */
  @SuppressWarnings("unchecked") // Class.cast would refuse the box of a primitive.
  public <T> @Nullable T as(Class<T> type) {
    if (raw instanceof JsObject || CompletionStage.class.isAssignableFrom(type)) {
      return (T) session.<@Nullable Object>compute(() -> session.toJava.convert(raw, type));
    }
    return (T) session.toJava.convert(raw, type);
  }

  /**
   * Copies an array or a {@code Set}.
   *
   * @param <T> the type of the elements
   * @param type its class, as for {@link #as}
   * @return a new list
   */
  @SuppressWarnings("unchecked") // Each element has been converted to the type.
  public <T> List<T> asList(Class<T> type) {
    return session.compute(() -> (List<T>) session.toJava.toList(raw, type, 0));
  }

  /**
   * Gives a future of a promise, or of any other value as {@code await} would take it. A rejection
   * fails the future with a {@link JavaScriptException}. On the context's thread, {@code get} and
   * {@code join} run the event loop while they wait.
   *
   * @param <T> the type of the result
   * @param type its class, as for {@link #as}
   * @return a future that any thread may use
   */
  @SuppressWarnings("unchecked") // The result is converted to the type.
  public <T> CompletableFuture<T> asFuture(Class<T> type) {
    return session.compute(
        () -> (CompletableFuture<T>) session.futures().toFuture(promise(), type));
  }

  /**
   * Runs the event loop until this promise settles, however long that takes. A value that is no
   * promise is returned as it is.
   *
   * @return what it was fulfilled with
   * @throws JavaScriptException if it was rejected
   * @throws IllegalStateException if it is pending while a script of this context is running
   */
  public Value await() {
    return session.value(() -> session.loop().await(promise()));
  }

  /**
   * Reads a property.
   *
   * @param name its name
   * @return its value; undefined if there is none
   */
  public Value get(String name) {
    return session.value(() -> Access.get(session.realm(), raw, Keys.of(name)));
  }

  /**
   * Reads an element.
   *
   * @param index its index
   * @return its value; undefined if there is none
   */
  public Value get(long index) {
    return session.value(() -> Access.get(session.realm(), raw, Keys.of(index)));
  }

  /**
   * Assigns to a property, as strict code does.
   *
   * @param name its name
   * @param value its new value
   */
  public void set(String name, @Nullable Object value) {
    assign(Keys.of(name), value);
  }

  /**
   * Assigns to an element, as strict code does.
   *
   * @param index its index
   * @param value its new value
   */
  public void set(long index, @Nullable Object value) {
    assign(Keys.of(index), value);
  }

  /**
   * Does what {@code Object.hasOwn} does.
   *
   * @param name a property's name
   * @return whether it has the property, and does not only inherit it
   */
  public boolean has(String name) {
    return session.compute(() -> object().hasOwn(Keys.of(name)));
  }

  /**
   * Deletes a property, as strict code does.
   *
   * @param name its name
   */
  public void delete(String name) {
    session.run(() -> Access.delete(object(), Keys.of(name)));
  }

  /** {@return the names that {@code Object.keys} gives} */
  public List<String> keys() {
    return session.compute(
        () -> Arrays.stream(EnumerableKeys.own(object())).map(Object::toString).toList());
  }

  /**
   * Calls this function.
   *
   * @param arguments what to pass
   * @return its result
   */
  public Value call(@Nullable Object... arguments) {
    // As Session.value, but with nothing for HotSpot to see through.
    Agent outer = session.enter();
    try {
      Object result = session.toScript.call(JsFunction.cast(raw), UNDEFINED, arguments);
      session.settle();
      return of(session, result);
    } catch (JsException | Termination | VirtualMachineError thrown) {
      throw session.failure(thrown);
    } finally {
      session.leave(outer);
    }
  }

  /**
   * Calls one of its methods.
   *
   * @param name the method's name
   * @param arguments what to pass
   * @return its result
   */
  public Value invoke(String name, @Nullable Object... arguments) {
    return session.value(() -> session.toScript.call(method(name), raw, arguments));
  }

  /**
   * Calls this function with {@code new}.
   *
   * @param arguments what to pass
   * @return the new object
   */
  public Value construct(@Nullable Object... arguments) {
    return session.value(
        () -> {
          if (!JsFunction.isConstructor(raw)) {
            throw Errors.typeError(Errors.describe(raw) + " is not a constructor");
          }
          return ((JsFunction) raw).construct(session.toScript.convertAll(arguments));
        });
  }

  /** {@return what {@code JSON.stringify} gives, or "null" where that gives undefined} */
  public String toJson() {
    return session.compute(
        () -> {
          String json = JsonWriter.stringify(session.realm(), raw, UNDEFINED, UNDEFINED);
          return json == null ? "null" : json;
        });
  }

  /**
   * {@return a primitive as {@code String(value)} writes it, or the kind of an object} It runs no
   * JavaScript, so it is safe in a log or a debugger.
   */
  @Override
  public String toString() {
    return raw instanceof JsObject ? "[JavaScript " + kind() + "]" : Errors.describe(raw);
  }

  /** {@return whether the other is the same value, by {@code Object.is}} */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value value && Equality.sameValue(raw, value.raw);
  }

  @Override
  public int hashCode() {
    return raw.hashCode();
  }

  JsFunction method(String name) {
    if (Access.get(session.realm(), raw, Keys.of(name)) instanceof JsFunction function) {
      return function;
    }
    throw Errors.typeError(name + " is not a function");
  }

  private void assign(Object key, @Nullable Object value) {
    session.run(
        () -> Access.assign(session.realm(), raw, key, session.toScript.convert(value), true));
  }

  private JsObject object() {
    return Conversions.toObject(session.realm(), raw);
  }

  private JsPromise promise() {
    return session.toJava.promiseOf(raw);
  }
}
