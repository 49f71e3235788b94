package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.GlobalCache;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.FunctionTemplate.Anchor;
import dev.badak.interpreter.expression.MakeClosure;
import dev.badak.interpreter.expression.NewScope;
import dev.badak.interpreter.expression.ScopeAccess;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.option.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the accesses to globals and captured variables, folding those that cannot change. */
final class VariableBuilder {
  private static final Member VALUE = new Member(Cell.class, "value", Object.class, false);
  private static final Member SCOPE = new Member(Closure.class, "scope", Object[].class, true);
  private static final Routine INSTANTIATE =
      Routine.constructor(Closure.class, FunctionTemplate.class, Object[].class, Shape.class);
  private static final Routine UNINITIALIZED =
      new Routine(ScopeAccess.class, "fail", Effect.THROWS);

  private final Assembler as;

  /** For the scopes that are not constants, a constant one above them. */
  private final Map<Value, Anchor> anchors = new HashMap<>();

  VariableBuilder(GraphBuilder builder) {
    this.as = builder.as;
  }

  @Nullable Value readGlobal(GlobalCache cache) {
    Cell cell = cellOf(cache);
    return cell == null ? null : readCell(cell);
  }

  @Nullable Value writeGlobal(GlobalCache cache, Value value) {
    Cell cell = cellOf(cache);
    return cell == null ? null : writeCell(cell, value);
  }

  private @Nullable Cell cellOf(GlobalCache cache) {
    Cell cell = as.function.speculates ? cache.cell() : null;
    return cell != null && (cache.reliance() == null || as.assume(cache.reliance())) ? cell : null;
  }

  Value readCell(Cell cell) {
    return as.graph.uses(Option.CONSTANT_FOLDING) && as.assume(cell.unchanged())
        ? as.constant(cell.value)
        : as.recall(cell, as.constant(cell), () -> as.get(VALUE, as.constant(cell)));
  }

  Value writeCell(Cell cell, Value value) {
    cell.becomeVariable();
    as.put(VALUE, as.constant(cell), value);
    as.facts = as.facts.afterWrite(cell, as.constant(cell), value);
    return as.done(value);
  }

  Value access(ScopeAccess node, Value[] in) {
    Value scope = folded(in[0]);
    for (int i = 0; i < node.hops; i++) {
      scope = folded(parentOf(scope));
    }
    Value index = as.constant(node.index);
    if (in.length > 1) {
      as.store(Object[].class, as.cast(scope, Object[].class), index, in[1]);
      as.facts = as.facts.afterWrite(node.index, scope, in[1]);
      return as.done(in[1]);
    }
    Object present = scope.constant() instanceof Object[] known ? known[node.index] : null;
    if (present != null
        && present != UNDEFINED
        && !node.variable.isReassigned()
        && as.graph.uses(Option.CONSTANT_FOLDING)) {
      return as.constant(present);
    }
    Value holder = scope;
    Value value =
        as.recall(
            node.index,
            holder,
            () -> as.load(Object[].class, as.cast(holder, Object[].class), index, Effect.READS));
    return node.checked && present == null
        ? requireInitialized(value, () -> as.call(UNINITIALIZED, as.constant(node)))
        : value;
  }

  private Value parentOf(Value scope) {
    if (scope.constant() instanceof Object[] known) {
      return as.constant(known[0]);
    }
    if (scope.op == Op.NEW_ARRAY) {
      return scope.inputs[0];
    }
    Value parent =
        as.load(Object[].class, as.cast(scope, Object[].class), as.constant(0), Effect.NONE);
    Anchor anchor = anchors.get(scope);
    if (anchor != null) {
      anchors.put(parent, new Anchor(anchor.owner(), anchor.hops() - 1));
    }
    return parent;
  }

  /** The scope as a constant, if every closure of the function has the same one there. */
  private Value folded(Value scope) {
    Anchor anchor = anchors.get(scope);
    Closure only = anchor != null && anchor.hops() == 0 ? anchor.owner().onlyClosure() : null;
    return anchor != null && only != null && as.assume(anchor.owner().singleClosure())
        ? as.constant(only.scope)
        : scope;
  }

  /** Notes that the value is the scope of a closure of the function being built. */
  Value anchored(Value scope) {
    Anchor anchor = as.folds() ? as.function.template.anchor() : null;
    if (anchor != null) {
      anchors.put(scope, anchor);
    }
    return scope;
  }

  /** {@code fail} builds the call that throws. */
  Value requireInitialized(Value value, Runnable fail) {
    Label empty = as.guesses() ? null : new Label();
    as.require(as.not(as.is(value, null)), empty, "variable not initialized");
    if (empty != null) {
      Label end = new Label();
      as.jump(end);
      as.bind(empty);
      fail.run();
      as.deoptimize("variable not initialized");
      as.bind(end);
    }
    return value;
  }

  Value newScope(NewScope node, Value parent) {
    List<Value> values = new ArrayList<>(List.of(parent));
    for (int i = 1; i < node.initial.length; i++) {
      values.add(as.constant(node.initial[i]));
    }
    return as.array(values, false);
  }

  /**
   * Making a template's second closure invalidates code, so until then it takes the generic form.
   */
  @Nullable Value newClosure(MakeClosure node, Value scope) {
    return node.template.hasManyClosures()
        ? as.call(
            INSTANTIATE,
            as.constant(node.template),
            scope,
            as.constant(node.template.closureShape()))
        : null;
  }

  /** The template of a closure that this graph has made; null for any other value. */
  static @Nullable FunctionTemplate templateOf(Value closure) {
    return closure.data == INSTANTIATE ? (FunctionTemplate) closure.inputs[0].data : null;
  }

  Value scopeOf(Value closure) {
    if (closure.constant() instanceof Closure known) {
      return as.constant(known.scope);
    }
    return closure.data == INSTANTIATE
        ? closure.inputs[1]
        : anchored(as.get(SCOPE, as.cast(closure, Closure.class)));
  }
}
