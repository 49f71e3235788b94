package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

/**
 * What runs when a function is called. Tier-up and deoptimisation swap a function's code.
 *
 * <p>There is an entry for each small argument count, so that most calls allocate no array. The
 * callee may keep the array that it is given, but does not change it.
 */
public abstract class Code {
  public static final Object[] NO_ARGUMENTS = {};

  protected Code() {}

  public abstract Object callN(JsFunction callee, Object self, Object[] arguments);

  public Object call0(JsFunction callee, Object self) {
    return callN(callee, self, NO_ARGUMENTS);
  }

  public Object call1(JsFunction callee, Object self, Object a) {
    return callN(callee, self, new Object[] {a});
  }

  public Object call2(JsFunction callee, Object self, Object a, Object b) {
    return callN(callee, self, new Object[] {a, b});
  }

  public Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
    return callN(callee, self, new Object[] {a, b, c});
  }

  public Object call4(JsFunction callee, Object self, Object a, Object b, Object c, Object d) {
    return callN(callee, self, new Object[] {a, b, c, d});
  }

  /** Called only if the callee {@link JsFunction#isConstructor is a constructor}. */
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    throw Errors.typeError(Errors.describe(callee) + " is not a constructor");
  }

  /** Whether every call gives an {@link Integer}, so that compiled code may unbox it untested. */
  public boolean returnsInt() {
    return false;
  }

  /** How many ints {@link #callInts} needs; negative if it may not be called. */
  public int intArity() {
    return -1;
  }

  /** A call without boxes, of a host's function from ints to an int. */
  public int callInts(Object self, int a, int b, int c, int d) {
    throw new IllegalStateException("not a function of ints");
  }

  /** The argument at the index, or undefined. */
  public static Object arg(Object[] arguments, int index) {
    return index < arguments.length ? arguments[index] : UNDEFINED;
  }

  /** The first {@code count} of the values. */
  public static Object[] pack(Object a, Object b, Object c, Object d, int count) {
    return switch (count) {
      case 0 -> NO_ARGUMENTS;
      case 1 -> new Object[] {a};
      case 2 -> new Object[] {a, b};
      case 3 -> new Object[] {a, b, c};
      default -> new Object[] {a, b, c, d};
    };
  }
}
