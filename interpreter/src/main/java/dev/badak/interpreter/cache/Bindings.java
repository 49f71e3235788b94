package dev.badak.interpreter.cache;

import dev.badak.grammar.scope.Variable;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;

/** The errors of variables. */
public final class Bindings {
  public static final String BEFORE_SUPER =
      "Must call super constructor in derived class before accessing 'this' or returning"
          + " from derived constructor";

  private Bindings() {}

  public static JsException undeclared(String name) {
    return Errors.referenceError(name + " is not defined");
  }

  public static JsException uninitialized(String name) {
    return Errors.referenceError(
        name.equals(Variable.THIS)
            ? BEFORE_SUPER
            : "Cannot access '" + name + "' before initialization");
  }

  public static JsException constant() {
    return Errors.typeError("Assignment to constant variable.");
  }
}
