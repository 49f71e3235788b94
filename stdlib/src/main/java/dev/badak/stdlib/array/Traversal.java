package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * One run of a method that calls a function for each element. A callback may do anything to the
 * array, so each element is fetched afresh. A run can also begin half-way, which is how compiled
 * code that has inlined the loop hands it back.
 */
public final class Traversal {
  /** What becomes of the callback's answers. */
  public enum Kind {
    FOR_EACH,
    MAP,
    FILTER,
    EVERY,
    SOME,
    FIND,
    FIND_INDEX,
    REDUCE;

    /** The result if no answer ends the run early; null where it is what the run has gathered. */
    public @Nullable Object outcome() {
      return switch (this) {
        case FOR_EACH, FIND -> UNDEFINED;
        case EVERY -> true;
        case SOME -> false;
        case FIND_INDEX -> -1;
        case MAP, FILTER, REDUCE -> null;
      };
    }
  }

  private final Realm realm;
  private final Kind kind;
  private final JsObject array;
  private final long length;
  private final JsFunction callback;
  private final Object thisArg;
  private int step = 1;
  private boolean visitsHoles;

  /** The new array, or the total so far. */
  private @Nullable Object gathered;

  /** How many elements a filter has kept. */
  private long kept;

  public Traversal(
      Realm realm, Kind kind, JsObject array, long length, Object callback, Object thisArg) {
    this.realm = realm;
    this.kind = kind;
    this.array = array;
    this.length = length;
    this.callback = JsFunction.cast(callback);
    this.thisArg = thisArg;
    this.visitsHoles = kind == Kind.FIND || kind == Kind.FIND_INDEX;
  }

  /** A reduction, from the arguments of {@code reduce}. */
  public static Traversal reducing(Realm realm, JsObject array, long length, Object[] arguments) {
    return new Traversal(realm, Kind.REDUCE, array, length, Code.arg(arguments, 0), UNDEFINED)
        .having(arguments.length > 1 ? arguments[1] : null, 0);
  }

  /** Sets what has been gathered so far. */
  public Traversal having(@Nullable Object gathered, long kept) {
    this.gathered = gathered;
    this.kept = kept;
    return this;
  }

  /** Has it take a missing element for undefined, as the methods of typed arrays do. */
  public Traversal visitingHoles() {
    visitsHoles = true;
    return this;
  }

  public Object forwards() {
    if (kind == Kind.MAP || kind == Kind.FILTER) {
      gathered = ArraySpecies.create(realm, array, kind == Kind.MAP ? length : 0);
    }
    return from(0);
  }

  public Object backwards() {
    step = -1;
    return from(length - 1);
  }

  /** Goes on from the moment when the callback has answered for the element at the index. */
  public Object after(long index, Object element, Object answer) {
    Object result = absorb(index, element, answer);
    return result != null ? result : from(index + step);
  }

  public Object from(long start) {

    for (long i = start; i >= 0 && i < length; i += step) {
      Object element =
          visitsHoles ? ArrayLikes.get(realm, array, i) : ArrayLikes.find(realm, array, i);
      Object result = element == null ? null : absorb(i, element, ask(element, Numbers.box(i)));
      if (result != null) {
        return result;
      }
    }
    Object result = gathered != null ? gathered : kind.outcome();
    if (result == null) {
      throw Errors.typeError("Reduce of empty array with no initial value");
    }
    return result;
  }

  private Object ask(Object element, Object index) {
    if (kind != Kind.REDUCE) {
      return callback.code.call3(callback, thisArg, element, index, array);
    }
    return gathered == null
        ? element
        : callback.code.call4(callback, thisArg, gathered, element, index, array);
  }

  /** The result of the whole run, if the answer ends it. */
  private @Nullable Object absorb(long index, Object element, Object answer) {
    if (kind == Kind.REDUCE) {
      gathered = answer;
    } else if (kind == Kind.MAP) {
      DenseArrays.define((JsObject) requireNonNull(gathered), index, answer);
    } else if (kind != Kind.FOR_EACH && Conversions.toBoolean(answer) != (kind == Kind.EVERY)) {
      if (kind != Kind.FILTER) {
        return kind == Kind.FIND
            ? element
            : kind == Kind.FIND_INDEX ? Numbers.box(index) : (Object) (kind == Kind.SOME);
      }
      Access.createData((JsObject) requireNonNull(gathered), kept++, element);
    }
    return null;
  }
}
