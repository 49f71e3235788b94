package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-IteratorZip */
final class Zip extends IteratorHelper {
  /** What happens when one input ends before another. */
  enum Mode {
    SHORTEST,
    LONGEST,
    STRICT
  }

  /** An input is null once it has ended. */
  private final @Nullable Iteration[] inputs;

  private final Mode mode;
  private final Object[] padding;

  /** Null if the results are arrays. */
  private final @Nullable List<Object> keys;

  Zip(
      Realm realm,
      OpenIterators open,
      List<Iteration> inputs,
      Mode mode,
      Object[] padding,
      @Nullable List<Object> keys) {
    super(realm, open);
    this.inputs = inputs.toArray(new Iteration[0]);
    this.mode = mode;
    this.padding = padding;
    this.keys = keys;
  }

  @Override
  @Nullable Object advance() {
    Object[] row;
    try {
      row = readRow();
    } catch (JsException | StackOverflowError thrown) {
      open.closeQuietly();
      throw thrown;
    }
    if (row == null) {
      open.close();
      return null;
    } else if (keys == null) {
      return JsArray.of(realm, row);
    }
    JsObject result = JsObject.create(null);
    for (int i = 0; i < row.length; i++) {
      result.put(keys.get(i), row[i]);
    }
    return result;
  }

  private Object @Nullable [] readRow() {
    Object[] row = new Object[inputs.length];
    for (int i = 0; i < row.length; i++) {
      Object value = read(i, true);
      if (value == null && mode != Mode.LONGEST) {
        if (mode == Mode.STRICT) {
          requireAllEnded(i);
        }
        return null;
      }
      row[i] = value == null ? padding[i] : value;
    }
    return open.isEmpty() ? null : row;
  }

  private void requireAllEnded(int firstToEnd) {
    for (int i = 1; i < inputs.length; i++) {
      if (firstToEnd > 0 || read(i, false) != null) {
        throw Errors.typeError("The iterators to zip have different lengths");
      }
    }
  }

  /** Steps an input, which is no longer open if it ends or throws. */
  private @Nullable Object read(int index, boolean wantsValue) {
    Iteration input = inputs[index];
    if (input == null) {
      return null;
    }
    Object value = null;
    try {
      value = wantsValue ? input.step() : input.skip() ? UNDEFINED : null;
      return value;
    } finally {
      if (value == null) {
        inputs[index] = null;
        open.remove(input);
      }
    }
  }
}
