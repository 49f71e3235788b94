package dev.badak.interpreter.expression;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.builtin.BuiltinCode;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Option;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call or a construction, which remembers the functions it has reached. The arguments are the
 * operands from the third on; if {@link #listed}, the third is a Java array of them all.
 */
public abstract class Invocation extends Operation {

  /**
   * What a call has reached: one function, or else several closures of a template.
   *
   * @param template null if the function is no closure
   */
  public record Target(@Nullable JsFunction function, @Nullable FunctionTemplate template) {}

  /**
   * It holds the function weakly, or a site would keep alive all that its first callee captured.
   */
  private static final class Reached {
    final @Nullable FunctionTemplate template;
    WeakReference<JsFunction> function;

    Reached(JsFunction function) {
      this.template = function instanceof Closure closure ? closure.template : null;
      this.function = function.hint();
    }
  }

  private static final WeakReference<JsFunction> NOTHING = new WeakReference<>(null);
  private static final Reached[] NONE = {};

  public final boolean listed;
  public int count;
  public boolean megamorphic;
  boolean reachesBuiltin;
  private Reached[] reached = NONE;
  private WeakReference<JsFunction> last = NOTHING;

  /** The callee as it was written, for the error when it is no function. */
  private final @Nullable Expression written;

  Invocation(int position, @Nullable Expression written, boolean listed, Expr[] operands) {
    super(position, operands);
    this.written = written;
    this.listed = listed;
  }

  public final List<Target> targets() {
    List<Target> targets = new ArrayList<>();
    for (Reached each : reached) {
      JsFunction function = each.function.get();
      if (function != null || each.template != null) {
        targets.add(new Target(function, each.template));
      }
    }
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
    JsFunction known = last.get();
    return known != null && callee == known ? known : recordOther(check(callee));
  }

  private JsFunction recordOther(JsFunction callee) {
    if (megamorphic) {
      return callee;
    }
    for (Reached each : reached) {
      if (each.function.get() == callee) {
        return callee;
      } else if (callee instanceof Closure closure && closure.template == each.template) {
        each.function = NOTHING;
        return callee;
      }
    }
    reachesBuiltin |= callee.code instanceof BuiltinCode;
    megamorphic = reached.length == callee.realm.agent.options.count(Option.MAX_CALL_TARGETS);
    reached = megamorphic ? NONE : with(reached, new Reached(callee));
    last = megamorphic ? NOTHING : callee.hint();
    return callee;
  }

  private static Reached[] with(Reached[] others, Reached added) {
    Reached[] all = new Reached[others.length + 1];
    System.arraycopy(others, 0, all, 0, others.length);
    all[others.length] = added;
    return all;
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
