package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.JsFunction;

/** Builds a frame for each call and interprets the body, until the function has been compiled. */
sealed class InterpretedCode extends FunctionCode permits CoroutineCode {
  private final FunctionBody body;
  private final EntryPoint entry;
  private final int frameSize;

  /** Whether a call needs nothing but its declared parameters. */
  private final boolean plain;

  InterpretedCode(FunctionTemplate template) {
    super(template);
    this.body = template.body();
    this.entry = template.entry;
    // Room for four arguments, so that extra ones can be stored without a test.
    this.frameSize = Math.max(body.frameSize(), Frame.FIRST_PARAMETER + 4);
    this.plain =
        body.argumentsSlot() < 0
            && body.newTargetSlot() < 0
            && !template.isClassConstructor()
            && !template.isCoroutine;
  }

  @Override
  public final Object call0(JsFunction callee, Object self) {
    return call(callee, self, UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED, 0);
  }

  @Override
  public final Object call1(JsFunction callee, Object self, Object a) {
    return call(callee, self, a, UNDEFINED, UNDEFINED, UNDEFINED, 1);
  }

  @Override
  public final Object call2(JsFunction callee, Object self, Object a, Object b) {
    return call(callee, self, a, b, UNDEFINED, UNDEFINED, 2);
  }

  @Override
  public final Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
    return call(callee, self, a, b, c, UNDEFINED, 3);
  }

  @Override
  public final Object call4(
      JsFunction callee, Object self, Object a, Object b, Object c, Object d) {
    return call(callee, self, a, b, c, d, 4);
  }

  private Object call(
      JsFunction callee, Object self, Object a, Object b, Object c, Object d, int count) {
    if (!plain || entry.budget <= 0) {
      return callN(callee, self, pack(a, b, c, d, count));
    }
    Object[] locals = new Object[frameSize];
    locals[Frame.FIRST_PARAMETER] = a;
    locals[Frame.FIRST_PARAMETER + 1] = b;
    locals[Frame.FIRST_PARAMETER + 2] = c;
    locals[Frame.FIRST_PARAMETER + 3] = d;
    complete(locals, callee, self, count);
    return run(locals);
  }

  @Override
  public Object invoke(JsFunction callee, Object self, Object newTarget, Object[] arguments) {
    CompiledCode compiled = entry.budget <= 0 ? entry.tierUp() : null;
    if (compiled != null) {
      callee.code = template.code;
      return compiled.invoke(callee, self, newTarget, arguments);
    }
    return run(locals(callee, self, newTarget, arguments));
  }

  final Object[] locals(JsFunction callee, Object self, Object newTarget, Object[] arguments) {
    Object[] locals = new Object[frameSize];
    int count = Math.min(arguments.length, body.parameterCount());
    for (int i = 0; i < count; i++) {
      locals[Frame.FIRST_PARAMETER + i] = arguments[i];
    }
    complete(locals, callee, self, count);
    if (body.argumentsSlot() >= 0) {
      locals[body.argumentsSlot()] = arguments;
    }
    if (body.newTargetSlot() >= 0) {
      locals[body.newTargetSlot()] = newTarget;
    }
    return locals;
  }

  private void complete(Object[] locals, JsFunction callee, Object self, int count) {
    locals[Frame.CALLEE] = callee;
    locals[Frame.THIS] = body.coercesThis() ? coerceThis(self, template.realm) : self;
    locals[Frame.SCOPE] = ((Closure) callee).scope;
    for (int i = Frame.FIRST_PARAMETER + Math.min(count, body.parameterCount());
        i < body.variablesEnd();
        i++) {
      locals[i] = UNDEFINED;
    }
  }

  private Object run(Object[] locals) {
    Frame frame = new Frame(template, locals);
    entry.budget--;
    entry.calls++;
    Object completion = Activation.run(frame, body.root(), null);
    entry.spend(frame.backEdges);
    return Stmt.resultOf(completion);
  }
}
