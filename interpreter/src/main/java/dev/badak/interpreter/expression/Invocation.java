package dev.badak.interpreter.expression;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.builtin.BuiltinCode;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call or a construction, which remembers the functions it has reached. The arguments are the
 * operands from the third on; if {@link #listed}, the third is a Java array of them all.
 */
public abstract class Invocation extends Operation {

  /** A function that was called; {@code exact} unless other closures of its template were too. */
  public static final class Target {
    public final JsFunction function;
    public boolean exact = true;

    Target(JsFunction function) {
      this.function = function;
    }
  }

  public final boolean listed;
  public int count;
  public boolean megamorphic;
  boolean reachesBuiltin;
  private List<Target> targets = List.of();
  private @Nullable JsFunction last;

  /** The callee as it was written, for the error when it is no function. */
  private final @Nullable Expression written;

  Invocation(int position, @Nullable Expression written, boolean listed, Expr[] operands) {
    super(position, operands);
    this.written = written;
    this.listed = listed;
  }

  public final List<Target> targets() {
    return targets;
  }

  @Override
  public final boolean isVariadic() {
    return true;
  }

  /** The callee as a function that this node can invoke, or a TypeError. */
  public abstract JsFunction check(Object callee);

  final JsFunction record(Object callee) {
    count++;
    return last != null && callee == last ? last : recordOther(check(callee));
  }

  private JsFunction recordOther(JsFunction callee) {
    if (megamorphic) {
      return callee;
    }
    for (Target target : targets) {
      if (target.function == callee) {
        return callee;
      } else if (target.function instanceof Closure known
          && callee instanceof Closure closure
          && known.template == closure.template) {
        target.exact = false;
        return callee;
      }
    }
    reachesBuiltin |= callee.code instanceof BuiltinCode;
    megamorphic = targets.size() == callee.realm.agent.options.count(Option.MAX_CALL_TARGETS);
    targets = new ArrayList<>(megamorphic ? List.of() : targets);
    if (!megamorphic) {
      targets.add(new Target(callee));
    }
    last = megamorphic ? null : callee;
    return callee;
  }

  final JsException refuse(Object callee, String expected) {
    return Errors.typeError(
        (written == null ? Errors.describe(callee) : WrittenForm.of(written))
            + " is not a "
            + expected);
  }

  final Object[] arguments(Object[] values) {
    return listed ? (Object[]) values[2] : Arrays.copyOfRange(values, 2, values.length);
  }

  final Object[] evalArguments(Frame frame) {
    if (listed) {
      return (Object[]) third.eval(frame);
    }
    Object[] arguments = new Object[operands.length - 2];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = operands[i + 2].eval(frame);
    }
    return arguments;
  }
}
