package dev.badak.interpreter.expression;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.statement.Evaluate;

/** An operation that needs no cache and no feedback: a piece of Java applied to the operands. */
public final class RuntimeCall extends Operation {
  /** The Java. */
  @FunctionalInterface
  public interface Body {
    Object apply(Object[] values);
  }

  /** Java that has no result. */
  @FunctionalInterface
  public interface Action {
    void run(Object[] values);
  }

  private final String name;
  private final Body body;

  public RuntimeCall(int position, String name, Body body, Expr... operands) {
    super(position, operands);
    this.name = name;
    this.body = body;
  }

  /** A statement that runs the action. */
  public static Stmt statement(int position, String name, Action action, Expr... operands) {
    return new Evaluate(
        new RuntimeCall(
            position,
            name,
            values -> {
              action.run(values);
              return UNDEFINED;
            },
            operands));
  }

  @Override
  public boolean isVariadic() {
    return true;
  }

  @Override
  public Object applyAll(Object[] values) {
    return body.apply(values);
  }

  @Override
  public String toString() {
    return name;
  }
}
