package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import java.util.List;

/**
 * The {@code caller} and {@code arguments} of a plain sloppy function. As in V8 they are not own
 * properties; they answer where the inherited accessor would throw.
 */
final class LegacyReflection {
  /** How many frames of eval code may lie between a function and its caller. */
  private static final int MAX_EVAL_DEPTH = 16;

  private LegacyReflection() {}

  static boolean isKey(Object key) {
    return "caller".equals(key) || "arguments".equals(key);
  }

  static boolean applies(Closure function, Object key) {
    if (!isKey(key) || !isPlainAndSloppy(function.template) || function.hasOwn(key)) {
      return false;
    }
    JsObject parent = function.shape.prototype;
    return parent == function.realm.intrinsic(Intrinsic.FUNCTION_PROTOTYPE)
        && parent.ownStored(key) instanceof Accessor inherited
        && inherited.getter() == function.realm.intrinsic(Intrinsic.THROW_TYPE_ERROR);
  }

  /**
   * Compiled frames record neither closures nor arguments, and both tiers must answer alike. So a
   * caller is named only if its code has a single closure, and is otherwise hidden like a strict
   * one.
   */
  static Object get(Closure function, Object key) {
    FunctionTemplate template = function.template;
    List<CodePosition> callers = template.machine.stack(MAX_EVAL_DEPTH, template);
    if (key.equals("arguments") && !callers.isEmpty()) {
      throw Errors.typeError("The 'arguments' property of a running function is not supported");
    }
    for (CodePosition frame : callers) {
      if (!frame.template().isEval) {
        Closure caller = frame.template().onlyClosure();
        return caller != null && isPlainAndSloppy(frame.template()) ? caller : NULL;
      }
    }
    return NULL;
  }

  private static boolean isPlainAndSloppy(FunctionTemplate template) {
    FunctionLiteral literal = template.literal;
    return literal != null && !literal.strict() && template.isConstructor();
  }
}
