package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.runtime.coroutine.AsyncFunction;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.coroutine.JsAsyncGenerator;
import dev.badak.runtime.coroutine.JsGenerator;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;

/** The code of a generator or async function. A call makes a frame and hands it to its driver. */
final class CoroutineCode extends InterpretedCode {
  CoroutineCode(FunctionTemplate template) {
    super(template);
  }

  @Override
  public Object invoke(JsFunction callee, Object self, Object newTarget, Object[] arguments) {
    CoroutineFrame frame = new CoroutineFrame(template, locals(callee, self, newTarget, arguments));
    FunctionLiteral literal = template.literal;
    if (literal == null || !literal.generator()) {
      return AsyncFunction.start(template.realm, frame);
    }
    frame.resume(Coroutine.Mode.NEXT, UNDEFINED);
    JsObject prototype = callee.prototypeFor(ClosureProperties.generatorPrototype(literal));
    return literal.async()
        ? new JsAsyncGenerator(template.realm, prototype, frame)
        : new JsGenerator(template.realm, prototype, frame);
  }
}
