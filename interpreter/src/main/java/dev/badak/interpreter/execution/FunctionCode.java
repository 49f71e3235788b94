package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;

/** The code of a {@link Closure}, in either tier. */
public abstract class FunctionCode extends Code {
  public final FunctionTemplate template;

  protected FunctionCode(FunctionTemplate template) {
    this.template = template;
  }

  /** Runs the body; {@code newTarget} is undefined in a plain call. */
  public abstract Object invoke(
      JsFunction callee, Object self, Object newTarget, Object[] arguments);

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    if (template.isClassConstructor()) {
      throw new JsException(
          Errors.create(
              template.realm,
              Intrinsic.TYPE_ERROR_PROTOTYPE,
              "Class constructor " + template.name + " cannot be invoked without 'new'"));
    }
    return invoke(callee, self, UNDEFINED, arguments);
  }

  @Override
  public final JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    if (template.isDerivedConstructor()) {
      return (JsObject) invoke(callee, UNDEFINED, newTarget, arguments);
    }
    JsObject self = Closure.allocateThis(newTarget, newTarget == callee ? arguments : NO_ARGUMENTS);
    return constructed(invoke(callee, self, newTarget, arguments), self);
  }

  /** What {@code new} gives, when a base constructor has returned the result. */
  public static JsObject constructed(Object result, JsObject self) {
    return result instanceof JsObject object ? object : self;
  }

  /** The {@code this} that sloppy code sees. */
  public static JsObject coerceThis(Object self, Realm realm) {
    return self instanceof JsObject object ? object : coercePrimitive(self, realm);
  }

  private static JsObject coercePrimitive(Object self, Realm realm) {
    return self instanceof Oddball ? realm.global : Conversions.toObject(realm, self);
  }
}
