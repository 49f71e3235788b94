package dev.badak.node.inspect;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.interpreter.execution.Closure;
import dev.badak.runtime.object.JsFunction;
import org.jspecify.annotations.Nullable;

/** How a function was written, whatever has since become of its prototype. */
public final class FunctionKinds {
  private FunctionKinds() {}

  public static boolean isAsync(Object value) {
    FunctionLiteral literal = literalOf(value);
    return literal != null && literal.async();
  }

  public static boolean isGenerator(Object value) {
    FunctionLiteral literal = literalOf(value);
    return literal != null && literal.generator();
  }

  static String nameOf(JsFunction function) {
    return (isAsync(function) ? "Async" : "")
        + (isGenerator(function) ? "Generator" : "")
        + "Function";
  }

  private static @Nullable FunctionLiteral literalOf(Object value) {
    return value instanceof Closure closure ? closure.template.literal : null;
  }
}
