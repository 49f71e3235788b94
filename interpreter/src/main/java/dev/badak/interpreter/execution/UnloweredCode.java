package dev.badak.interpreter.execution;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;

/** The code of every function that has never been called. */
final class UnloweredCode extends Code {
  static final Code INSTANCE = new UnloweredCode();

  private UnloweredCode() {}

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    ((Closure) callee).template.noteFirstReceiver(self);
    return prepare(callee).callN(callee, self, arguments);
  }

  @Override
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    return prepare(callee).construct(callee, newTarget, arguments);
  }

  private static Code prepare(JsFunction callee) {
    FunctionTemplate template = ((Closure) callee).template;
    template.interpretedCode();
    callee.code = template.code;
    return callee.code;
  }
}
