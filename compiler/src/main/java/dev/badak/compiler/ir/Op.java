package dev.badak.compiler.ir;

/** What a {@link Value} computes; in brackets, what its {@code data} is. */
public enum Op {
  /** [the value]. Constants belong to no block. */
  CONSTANT,
  /** [the JVM local it arrives in] */
  PARAMETER,
  /** One input for each predecessor of its block. */
  PHI,
  /** The thrown value, at the start of a landing pad. */
  CAUGHT,

  /** [a {@link Primitive}] */
  PRIMITIVE,
  /** [a {@link Routine} that throws ArithmeticException] Int arithmetic that must not overflow. */
  EXACT,
  /** [a {@link Condition}] Of two ints, longs, doubles or references. */
  COMPARE,
  NOT,
  /** [the class] */
  INSTANCE_OF,
  /** index, length */
  IN_BOUNDS,

  /** A number or boolean as an object. */
  BOX,
  /** Checks that the input is an int32. */
  TO_INT,
  /** Checks that the input is a number. */
  TO_DOUBLE,
  /** Checks that the input is a number, and wraps it to 32 bits. */
  TRUNCATE,
  /** An int read as unsigned, as a double. */
  UNSIGNED,
  /** [the {@link Routine} for an object] */
  TO_BOOLEAN,
  /** The input, which is known to be of the value's type. */
  CAST,
  /** The input, once it is checked to be of the value's type. */
  CHECK_CLASS,
  /** Checks that the input is true. */
  GUARD,

  /** [a {@link Member}] */
  GET_FIELD,
  PUT_FIELD,
  ARRAY_LOAD,
  ARRAY_STORE,
  ARRAY_LENGTH,
  /** [the constructor's {@link Routine}] */
  NEW,
  /** An array of the inputs. [true if it never changes] */
  NEW_ARRAY,
  /** [a {@link Routine}] */
  CALL,

  GOTO,
  /** To the first successor if the input is true. */
  BRANCH,
  /**
   * [the ascending keys, then the index of each one's successor] The last successor is the default.
   */
  SWITCH,
  RETURN,
  THROW,
  DEOPTIMIZE
}
