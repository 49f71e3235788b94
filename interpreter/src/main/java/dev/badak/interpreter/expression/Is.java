package dev.badak.interpreter.expression;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** A test of a value's type that cannot run JavaScript, such as {@code typeof x === "string"}. */
public final class Is extends Operation {
  /** What is tested for. */
  public enum Kind {
    UNDEFINED_VALUE,
    NULL_VALUE,
    NULLISH,
    NUMBER,
    STRING,
    BOOLEAN,
    FUNCTION,
    OBJECT,
    /** What {@code typeof} calls an object. */
    OBJECT_TYPE,
    /** Arguments that are still the array the caller passed. */
    ARGUMENT_LIST;

    public boolean holdsFor(@Nullable Object value) {
      return switch (this) {
        case UNDEFINED_VALUE -> value == UNDEFINED;
        case NULL_VALUE -> value == NULL;
        case NULLISH -> value instanceof Oddball;
        case NUMBER -> value != null && Numbers.isNumber(value);
        case STRING -> value != null && Strings.isString(value);
        case BOOLEAN -> value instanceof Boolean;
        case FUNCTION -> value instanceof JsFunction;
        case OBJECT -> value instanceof JsObject;
        case OBJECT_TYPE -> isObjectType(value);
        case ARGUMENT_LIST -> value instanceof Object[];
      };
    }
  }

  public final Kind kind;

  public Is(Kind kind, Expr operand) {
    super(operand.position, operand);
    this.kind = kind;
  }

  public static boolean isObjectType(@Nullable Object value) {
    return value == NULL || (value instanceof JsObject && !(value instanceof JsFunction));
  }

  @Override
  protected Object execute(Frame frame) {
    return test(frame);
  }

  @Override
  public boolean test(Frame frame) {
    return kind.holdsFor(first.eval(frame));
  }

  @Override
  public Object apply(Object value) {
    return kind.holdsFor(value);
  }
}
