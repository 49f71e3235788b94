package dev.badak.interpreter.expression;

import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.Bindings;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** Reads a captured variable or, given a second operand, writes it. */
public final class ScopeAccess extends Operation {
  public final Variable variable;

  /** How many parents up from the first operand its scope is. */
  public final int hops;

  public final int index;

  /** Whether a read may find the variable in its temporal dead zone. */
  public final boolean checked;

  public ScopeAccess(
      int position, Variable variable, int hops, boolean checked, Expr... scopeAndValue) {
    super(position, scopeAndValue);
    this.variable = variable;
    this.hops = hops;
    this.checked = checked;
    this.index = indexOf(variable);
  }

  /** The variable's place in its heap scope. */
  public static int indexOf(Variable variable) {
    return variable.heapIndex() + 1;
  }

  @Override
  protected Object execute(Frame frame) {
    Object scope = first.eval(frame);
    if (first != second) {
      return apply(scope, second.eval(frame));
    }
    frame.position = position;
    return apply(scope);
  }

  @Override
  public Object apply(Object scope) {
    Object value = holder(scope)[index];
    if (value == null && checked) {
      fail();
    }
    return value;
  }

  @Override
  public Object apply(Object scope, Object value) {
    holder(scope)[index] = value;
    return value;
  }

  /** Throws the error for a variable in its temporal dead zone. */
  public void fail() {
    throw Bindings.uninitialized(variable.name());
  }

  private Object[] holder(Object start) {
    Object[] scope = (Object[]) start;
    for (int i = 0; i < hops; i++) {
      scope = (Object[]) scope[0];
    }
    return scope;
  }
}
