package dev.badak.interpreter.execution;

import dev.badak.runtime.interrupt.CallDepth;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;

/**
 * Stands before a function's code, of either tier, where the host limits the depth of calls. Other
 * engines have none, and so pay nothing.
 */
final class CountedCode extends FunctionCode {
  private final FunctionCode code;
  private final CallDepth depth;

  private CountedCode(FunctionCode code, CallDepth depth) {
    super(code.template);
    this.code = code;
    this.depth = depth;
  }

  static Code ifLimited(Code code) {
    FunctionCode function = (FunctionCode) code;
    CallDepth depth = function.template.machine.agent.depthLimit();
    return depth == null ? code : new CountedCode(function, depth);
  }

  @Override
  public Object invoke(JsFunction callee, Object self, Object newTarget, Object[] arguments) {
    if (depth.left == 0) {
      throw depth.exceeded();
    }
    depth.left--;
    try {
      return code.invoke(callee, self, newTarget, arguments);
    } finally {
      depth.left++;
    }
  }
}
