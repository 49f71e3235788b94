package dev.badak.runtime.builtin;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;

/** The code of a built-in function that captures Java state, such as a promise's resolver. */
public final class NativeClosure extends Code {
  /** What the function does. */
  @FunctionalInterface
  public interface Body {
    Object call(Object self, Object[] arguments);
  }

  private final Body body;

  private NativeClosure(Body body) {
    this.body = body;
  }

  public static BuiltinFunction create(Realm realm, String name, int length, Body body) {
    return new BuiltinFunction(realm, new NativeClosure(body), name, length, false);
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    return body.call(self, arguments);
  }
}
