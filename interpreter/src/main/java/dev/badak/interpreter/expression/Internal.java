package dev.badak.interpreter.expression;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.ArrayIteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The steps inside lowered constructs that are hot enough for the compiler to know them. */
public final class Internal extends Operation {
  /** The step, with its operands. */
  public enum Kind {
    /** value */
    TYPE_OF,
    /** object, key: converts a key that will be used twice. */
    TO_KEY,
    /** arguments, as a list or as an object */
    ARGUMENT_COUNT,
    /** list, key: whether the key is the index of an argument. */
    HAS_ARGUMENT,
    /** list, index */
    ARGUMENT_AT,
    /** class constructor: the function that defines its fields, or undefined. */
    FIELD_INITIALIZER,
    /** derived constructor: what {@code super()} calls. */
    PARENT_CONSTRUCTOR,
    /** method: where {@code super.x} starts to look. */
    SUPER_BASE,
    /** base, key, receiver */
    GET_SUPER,
    /** realm, iterable, its iterator method: see {@link ArrayIteration#isPlain}. */
    IS_PLAIN_ARRAY,
    /** realm: whether closing an array iterator does nothing. */
    ARRAY_NEEDS_NO_CLOSING,
    /** value: see {@link Strings#onlyUnit}. */
    ONLY_UNIT,
    /** value, map from strings to ints: the int, or -1. */
    SELECT_STRING,
    /** realm, list, count: an array of the arguments after the first so many. */
    REST,
    /** key, object */
    IN,
    /** iterator, next method */
    IS_STEPPABLE,
    /** built-in iterator: its next value, or {@link #DONE}. */
    STEP,
    /** {@link KeyEnumerator}: likewise. */
    NEXT_KEY,
    /** scope: the copy that the next iteration of a {@code for (let …)} gets. */
    COPY_SCOPE
  }

  /** What {@link Kind#STEP} gives at the end. No script can get hold of it. */
  public static final Symbol DONE = Symbol.privateName("done");

  public final Kind kind;

  public Internal(int position, Kind kind, Expr... operands) {
    super(position, operands);
    this.kind = kind;
  }

  @Override
  protected Object execute(Frame frame) {
    if (operands.length > 2) {
      return super.execute(frame);
    }
    Object a = first.eval(frame);
    Object b = operands.length == 1 ? a : second.eval(frame);
    frame.position = position;
    return operands.length == 1 ? apply(a) : apply(a, b);
  }

  @Override
  public Object apply(Object value) {
    return switch (kind) {
      case TYPE_OF -> TypeTests.typeOf(value);
      case ARGUMENT_COUNT ->
          value instanceof Object[] list ? list.length : ((JsObject) value).get("length");
      case FIELD_INITIALIZER -> ((Closure) value).initializer();
      case PARENT_CONSTRUCTOR -> orNull(((Closure) value).getPrototypeOf());
      case SUPER_BASE -> orNull(((Closure) value).home().getPrototypeOf());
      case STEP -> orDone(((NativeIterator) value).step());
      case NEXT_KEY -> orDone(((KeyEnumerator) value).next());
      case ONLY_UNIT -> Strings.onlyUnit(value);
      case ARRAY_NEEDS_NO_CLOSING -> ArrayIteration.absentReturn((Realm) value) != null;
      case COPY_SCOPE -> ((Object[]) value).clone();
      default -> throw new AssertionError(kind);
    };
  }

  @Override
  public Object apply(Object a, Object b) {
    return switch (kind) {
      case TO_KEY ->
          b instanceof JsObject && !(a instanceof Oddball)
              ? Keys.toValue(Conversions.toPropertyKey(b))
              : b;
      case SELECT_STRING -> select(a, (Map<?, ?>) b);
      case IN -> TypeTests.hasProperty(a, b);
      case HAS_ARGUMENT -> hasArgument(a, b);
      case ARGUMENT_AT -> ((Object[]) a)[(Integer) b];
      case IS_STEPPABLE -> NativeIterator.isSteppable(a, b);
      default -> throw new AssertionError(kind);
    };
  }

  @Override
  public Object apply(Object a, Object b, Object c) {
    return switch (kind) {
      case IS_PLAIN_ARRAY -> ArrayIteration.isPlain((Realm) a, b, c);
      case REST -> rest((Realm) a, (Object[]) b, (Integer) c);
      default -> getSuper(a, b, c);
    };
  }

  public static JsArray rest(Realm realm, Object[] all, int skipped) {
    Object[] store =
        Arrays.copyOfRange(all, Math.min(skipped, all.length), all.length, Object[].class);
    return new JsArray(realm.arrayShape(), store, store.length);
  }

  private static Object getSuper(Object base, Object key, Object receiver) {
    if (base instanceof JsObject object) {
      return object.get(Conversions.toPropertyKey(key), receiver);
    }
    throw Access.unreadable(base, key);
  }

  public static boolean hasArgument(Object arguments, Object key) {
    return arguments instanceof Object[] list
        && key instanceof Integer index
        && index >= 0
        && index < list.length;
  }

  public static int select(Object value, Map<?, ?> cases) {
    return Strings.isString(value) && cases.get(Strings.flat(value)) instanceof Integer clause
        ? clause
        : -1;
  }

  public static Object orDone(@Nullable Object value) {
    return value == null ? DONE : value;
  }

  private static Object orNull(@Nullable JsObject object) {
    return object == null ? NULL : object;
  }

  @Override
  public String toString() {
    return kind.toString();
  }
}
