package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Numbers;

/** An operator that converts its one operand. */
public final class UnaryMath extends Operation {
  /** The operator. */
  public enum Kind {
    PLUS,
    NEGATE,
    BIT_NOT,
    INCREMENT,
    DECREMENT,
    /** The old value that a postfix {@code ++} gives. */
    TO_NUMERIC,
    /** A substitution of a template. */
    TO_STRING
  }

  public final Kind kind;
  public int seen;
  public boolean sawWideResult;

  public UnaryMath(int position, Kind kind, Expr operand) {
    super(position, operand);
    this.kind = kind;
  }

  @Override
  protected Object execute(Frame frame) {
    Object value = first.eval(frame);
    if (value instanceof Integer integer) {
      if (kind == Kind.INCREMENT && integer != Integer.MAX_VALUE) {
        return integer + 1;
      } else if (kind == Kind.DECREMENT && integer != Integer.MIN_VALUE) {
        return integer - 1;
      } else if (kind == Kind.TO_NUMERIC) {
        return value;
      }
    }
    frame.position = position;
    return apply(value);
  }

  @Override
  public Object apply(Object value) {
    seen |= Seen.of(value);
    Object result =
        switch (kind) {
          case PLUS -> Numbers.isNumber(value) ? value : Numbers.box(Conversions.toNumber(value));
          case NEGATE -> Arithmetic.negate(value);
          case BIT_NOT -> Arithmetic.bitNot(value);
          case INCREMENT -> Arithmetic.step(value, 1);
          case DECREMENT -> Arithmetic.step(value, -1);
          case TO_NUMERIC -> Conversions.toNumeric(value);
          case TO_STRING -> Conversions.toStringValue(value);
        };
    sawWideResult |= !(result instanceof Integer);
    return result;
  }

  @Override
  public String toString() {
    return kind.toString();
  }
}
