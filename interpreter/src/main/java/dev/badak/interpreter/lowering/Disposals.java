package dev.badak.interpreter.lowering;

import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.disposal.Resources;
import dev.badak.runtime.object.Realm;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lowers {@code using}: its scope is a region whose finalizer disposes of the {@link Resources}.
 */
final class Disposals {
  private final Lowering lowering;

  /** The slot of the innermost region's resources. */
  private int resources = -1;

  Disposals(Lowering lowering) {
    this.lowering = lowering;
  }

  static boolean isResource(Variable.@Nullable Kind kind) {
    return kind == Variable.Kind.USING || kind == Variable.Kind.AWAIT_USING;
  }

  /** Adds what {@code body} does, as a region if any of the statements declares a resource. */
  void around(List<Statement> statements, List<Stmt> out, Consumer<List<Stmt>> body) {
    Statement.Declaration strongest = null;
    for (Statement statement : statements) {
      if (statement instanceof Statement.Declaration declaration
          && isResource(declaration.kind())
          && (strongest == null || declaration.kind() == Variable.Kind.AWAIT_USING)) {
        strongest = declaration;
      }
    }
    if (strongest == null) {
      body.accept(out);
    } else {
      region(strongest.position(), strongest.kind(), out, body);
    }
  }

  void region(int position, Variable.Kind kind, List<Stmt> out, Consumer<List<Stmt>> body) {
    int outer = resources;
    int own = lowering.keep(new RuntimeCall(position, "NewResources", _ -> new Resources()), out);
    resources = own;
    out.add(
        lowering.control.protect(
            () -> lowering.variables.within(null, body),
            guard ->
                Nodes.block(
                    new If(guard.threw(), fail(position, own, guard.value())),
                    kind == Variable.Kind.AWAIT_USING
                        ? awaitEach(position, own)
                        : new Evaluate(step(position, own)))));
    resources = outer;
  }

  /** The value, once it is among the innermost region's resources. */
  Expr acquire(int position, Variable.Kind kind, Expr value) {
    Realm realm = lowering.realm;
    return new RuntimeCall(
        position,
        "AddResource",
        values -> {
          ((Resources) values[0]).add(realm, values[1], kind == Variable.Kind.AWAIT_USING);
          return values[1];
        },
        Nodes.local(resources),
        value);
  }

  private Stmt awaitEach(int position, int slot) {
    int pending = lowering.newSlot();
    Stmt awaiting = new Evaluate(new Suspensions(lowering, position).await(Nodes.local(pending)));
    return new Loop(
        position,
        new Not(Nodes.same(new SetLocal(pending, step(position, slot)), Internal.DONE)),
        lowering.control.tryCatch(awaiting, pending, fail(position, slot, pending)),
        new Block(),
        new JumpTarget(),
        new JumpTarget());
  }

  private Expr step(int position, int slot) {
    Realm realm = lowering.realm;
    return new RuntimeCall(
        position,
        "DisposeResources",
        values -> requireNonNullElse(((Resources) values[0]).step(realm), Internal.DONE),
        Nodes.local(slot));
  }

  private Stmt fail(int position, int slot, int error) {
    Realm realm = lowering.realm;
    return RuntimeCall.statement(
        position,
        "RecordError",
        values -> ((Resources) values[0]).fail(realm, values[1]),
        Nodes.local(slot),
        Nodes.local(error));
  }
}
