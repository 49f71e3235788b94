package dev.badak.interpreter.lowering;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Loop;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.interpreter.statement.Throw;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.object.Errors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers {@code await}, {@code yield} and {@code yield*} to {@link Suspend} statements. */
final class Suspensions {
  private final Lowering lowering;
  private final int position;

  Suspensions(Lowering lowering, int position) {
    this.lowering = lowering;
    this.position = position;
  }

  boolean inAsyncGenerator() {
    FunctionLiteral literal = lowering.template.literal;
    return literal != null && literal.async() && literal.generator();
  }

  Expr await(Expr value) {
    return new Do(
        Nodes.block(suspend(Coroutine.Outcome.AWAITING, value), throwIfTold()), received());
  }

  Expr lower(Expression.Yield expression) {
    Expr value =
        expression.argument() == null ? Nodes.undefined() : lowering.value(expression.argument());
    if (expression.delegates()) {
      return delegate(value, expression.argument());
    }
    return new Do(
        Nodes.block(
            suspend(Coroutine.Outcome.YIELDED, awaitIfAsync(value)),
            throwIfTold(),
            new If(
                wasTold(Coroutine.Mode.RETURN),
                lowering.control.returns(awaitIfAsync(received())))),
        received());
  }

  /**
   * Each way of resuming the generator is passed on to the inner iterator's method of that name.
   */
  private Expr delegate(Expr iterable, @Nullable Expression written) {
    List<Stmt> out = new ArrayList<>();
    int source = lowering.keep(iterable, out);
    Iterating inner = new Iterating(lowering, position, inAsyncGenerator());
    inner.open(Nodes.local(source), written, false, out);
    int mode = lowering.keep(Nodes.constant(Coroutine.Mode.NEXT), out);
    int sent = lowering.keep(Nodes.undefined(), out);
    int method = lowering.newSlot();
    int result = lowering.newSlot();
    JumpTarget exit = new JumpTarget();
    Stmt body =
        Nodes.block(
            new If(
                Nodes.same(Nodes.local(mode), Coroutine.Mode.NEXT),
                Nodes.set(method, Nodes.local(inner.next)),
                new If(
                    Nodes.same(Nodes.local(mode), Coroutine.Mode.THROW),
                    new If(
                        lacks(inner, "throw", method),
                        Nodes.block(
                            inner.close(),
                            new Evaluate(
                                Nodes.fail(
                                    position,
                                    _ ->
                                        Errors.typeError(
                                            "The iterator does not provide a 'throw' method"))))),
                    new If(
                        lacks(inner, "return", method),
                        lowering.control.returns(awaitIfAsync(Nodes.local(sent)))))),
            inner.receive(
                result,
                Nodes.call(
                    position, Nodes.local(inner.iterator), Nodes.local(method), Nodes.local(sent))),
            new If(lowering.get(position, Nodes.local(result), "done"), new Jump(exit)),
            passOn(result, mode, sent));
    out.add(new Loop(position, Nodes.constant(true), body, new Block(), exit, new JumpTarget()));
    out.add(Nodes.set(sent, lowering.get(position, Nodes.local(result), "value")));
    out.add(
        new If(
            Nodes.same(Nodes.local(mode), Coroutine.Mode.RETURN),
            lowering.control.returns(Nodes.local(sent))));
    return Nodes.after(out, Nodes.local(sent));
  }

  private Expr lacks(Iterating inner, String name, int method) {
    return Nodes.isNullish(
        new SetLocal(method, lowering.get(position, Nodes.local(inner.iterator), name)));
  }

  /** Yields an inner result, and keeps how the generator was then resumed. */
  private Stmt passOn(int result, int mode, int sent) {
    boolean async = inAsyncGenerator();
    Stmt yielding =
        Nodes.block(
            async
                ? suspend(
                    Coroutine.Outcome.YIELDED, lowering.get(position, Nodes.local(result), "value"))
                : suspend(Coroutine.Outcome.DELEGATED, Nodes.local(result)),
            Nodes.set(sent, received()),
            Nodes.set(mode, Nodes.local(lowering.receivedSlot + 1)));
    return !async
        ? yielding
        : Nodes.block(
            yielding,
            new If(
                wasTold(Coroutine.Mode.RETURN),
                Nodes.block(
                    suspend(Coroutine.Outcome.AWAITING, received()),
                    Nodes.set(sent, received()),
                    new If(
                        wasTold(Coroutine.Mode.THROW),
                        Nodes.set(mode, Nodes.constant(Coroutine.Mode.THROW))))));
  }

  private Expr awaitIfAsync(Expr value) {
    return inAsyncGenerator() ? await(value) : value;
  }

  private Stmt suspend(Coroutine.Outcome outcome, Expr value) {
    return new Suspend(lowering.template, position, outcome, value);
  }

  private Expr received() {
    return Nodes.local(lowering.receivedSlot);
  }

  private Expr wasTold(Coroutine.Mode mode) {
    return Nodes.same(Nodes.local(lowering.receivedSlot + 1), mode);
  }

  private Stmt throwIfTold() {
    return new If(wasTold(Coroutine.Mode.THROW), new Throw(position, received()));
  }
}
