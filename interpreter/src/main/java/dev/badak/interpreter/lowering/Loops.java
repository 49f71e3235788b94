package dev.badak.interpreter.lowering;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.KeyEnumerator;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.List;

/** Lowers one loop, of any kind, to a {@link Loop}. */
final class Loops {
  private final Lowering lowering;
  private final List<String> labels;
  private final JumpTarget exit = new JumpTarget();
  private final JumpTarget next = new JumpTarget();

  Loops(Lowering lowering, List<String> labels) {
    this.lowering = lowering;
    this.labels = labels;
  }

  Stmt lower(Statement.While loop) {
    return new Loop(
        loop.position(), lowering.value(loop.test()), body(loop.body()), new Block(), exit, next);
  }

  Stmt lower(Statement.DoWhile loop) {
    Stmt body = body(loop.body());
    Expr test = lowering.value(loop.test());
    if (test instanceof Constant constant
        && !Conversions.toBoolean(requireNonNull(constant.value))) {
      return new Labelled(new Labelled(body, next), exit);
    }
    return new Loop(
        loop.position(),
        Nodes.constant(true),
        body,
        new If(test, new Block(), new Jump(exit)),
        exit,
        next);
  }

  Stmt lower(Statement.For loop) {
    List<Statement> head = loop.init() == null ? List.of() : List.of(loop.init());
    return lowering.variables.within(
        loop.scope(),
        out -> lowering.disposals.around(head, out, inner -> lowerInScope(loop, inner)));
  }

  private void lowerInScope(Statement.For loop, List<Stmt> out) {
    if (loop.init() instanceof Statement.ExpressionStatement init) {
      out.add(lowering.expressions.effect(init.expression()));
    } else if (loop.init() != null) {
      out.add(lowering.statements.lower(loop.init()));
    }
    out.add(freshBindings(loop));
    Expr test = loop.test() == null ? Nodes.constant(true) : lowering.value(loop.test());
    Stmt body = body(loop.body());
    Stmt update = loop.update() == null ? new Block() : lowering.expressions.effect(loop.update());
    out.add(
        new Loop(
            loop.position(), test, body, Nodes.block(freshBindings(loop), update), exit, next));
  }

  /** Closures made in different iterations must see different variables. */
  private Stmt freshBindings(Statement.For loop) {
    Scope scope = loop.scope();
    if (scope == null
        || scope.heapSize() == 0
        || !(loop.init() instanceof Statement.Declaration init
            && init.kind() == Variable.Kind.LET)) {
      return new Block();
    }
    int slot = lowering.variables.slotOf(scope);
    return Nodes.set(slot, new Internal(0, Internal.Kind.COPY_SCOPE, Nodes.local(slot)));
  }

  Stmt lower(Statement.ForEach loop) {
    List<Stmt> out = new ArrayList<>();
    if (loop.target().initializer() != null) {
      new Patterns(lowering, false)
          .declare(loop.target().target(), loop.target().initializer(), out);
    }
    int subject = lowering.newSlot();
    out.add(
        lowering.variables.within(
            loop.scope(), head -> head.add(Nodes.set(subject, lowering.value(loop.subject())))));
    int value = lowering.newSlot();
    if (loop.iteration() == Statement.Iteration.KEYS) {
      Realm realm = lowering.realm;
      out.add(
          Nodes.set(
              subject,
              new RuntimeCall(
                  loop.position(),
                  "EnumerateKeys",
                  values -> new KeyEnumerator(realm, values[0]),
                  Nodes.local(subject))));
      Expr key =
          new SetLocal(
              value, new Internal(loop.position(), Internal.Kind.NEXT_KEY, Nodes.local(subject)));
      out.add(
          new Loop(
              loop.position(),
              new Not(Nodes.same(key, Internal.DONE)),
              iteration(loop, value),
              new Block(),
              exit,
              next));
    } else {
      Iterating iterator =
          new Iterating(
              lowering,
              loop.subject().position(),
              loop.iteration() == Statement.Iteration.ASYNC_VALUES);
      iterator.open(Nodes.local(subject), loop.subject(), out);
      out.add(
          iterator.closing(
              () ->
                  new Loop(
                      loop.position(),
                      Nodes.constant(true),
                      Nodes.block(
                          iterator.step(value, true),
                          new If(iterator.isDone(), new Jump(exit)),
                          iteration(loop, value)),
                      new Block(),
                      exit,
                      next)));
    }
    return Block.of(out);
  }

  private Stmt iteration(Statement.ForEach loop, int value) {

    return lowering.variables.within(
        loop.scope(),
        out -> {
          Variable.Kind kind = loop.declares();
          if (kind != null && Disposals.isResource(kind)) {
            lowering.disposals.region(
                loop.position(),
                kind,
                out,
                inner ->
                    bindAndRun(
                        loop,
                        lowering.disposals.acquire(loop.position(), kind, Nodes.local(value)),
                        inner));
          } else {
            bindAndRun(loop, Nodes.local(value), out);
          }
        });
  }

  private void bindAndRun(Statement.ForEach loop, Expr value, List<Stmt> out) {
    boolean initializes = loop.declares() != null && loop.declares() != Variable.Kind.VAR;
    new Patterns(lowering, initializes).bind(loop.target().target(), value, out);
    out.add(body(loop.body()));
  }

  private Stmt body(Statement body) {
    return lowering.control.inside(labels, true, exit, next, () -> lowering.statements.lower(body));
  }
}
