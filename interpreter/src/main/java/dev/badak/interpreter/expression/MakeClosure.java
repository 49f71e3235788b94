package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;

/** Makes a function that closes over its operand. */
public final class MakeClosure extends Operation {
  public final FunctionTemplate template;

  public MakeClosure(FunctionTemplate outer, FunctionTemplate template, Expr scope) {
    super(template.position(), scope);
    template.outer = outer;
    this.template = template;
  }

  @Override
  protected Object execute(Frame frame) {
    return apply(first.eval(frame));
  }

  @Override
  public Object apply(Object scope) {
    return template.instantiate((Object[]) scope);
  }
}
