package dev.badak.interpreter.lowering;

import dev.badak.grammar.ast.Expression;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.expression.UnaryMath;
import dev.badak.interpreter.expression.WrittenForm;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.runtime.coroutine.AsyncFromSyncIterator;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.ArrayIteration;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the iterator protocol for one iterator (ECMA-262 #sec-operations-on-iterator-objects) to
 * plain reads and calls, so that they get inline caches and can be inlined.
 */
final class Iterating {
  final int iterator;
  final int next;
  private final int done;

  /** Whether {@link #iterator} holds an array that is counted through, with no iterator made. */
  private final int counting;

  private final int index;
  private final Lowering lowering;
  private final int position;
  private final boolean async;
  private boolean counts;

  Iterating(Lowering lowering, int position, boolean async) {
    this.lowering = lowering;
    this.position = position;
    this.async = async;
    this.iterator = lowering.newSlot();
    this.next = lowering.newSlot();
    this.done = lowering.newSlot();
    this.counting = lowering.newSlot();
    this.index = lowering.newSlot();
  }

  /** {@code written} names the iterable in the error if it is none. */
  void open(Expr value, @Nullable Expression written, List<Stmt> out) {
    open(value, written, !async, out);
  }

  /** Unless it {@code mayCount}, there is always a real iterator. */
  void open(Expr value, @Nullable Expression written, boolean mayCount, List<Stmt> out) {
    counts = mayCount && lowering.realm.agent.options.isOn(Option.ARRAY_ITERATION);
    int iterable = lowering.keep(value, out);
    int method = lowering.newSlot();
    out.add(lookUp(method, iterable, async ? Symbol.ASYNC_ITERATOR : Symbol.ITERATOR));
    if (async) {
      Realm realm = lowering.realm;
      out.add(
          new If(
              Nodes.isNullish(Nodes.local(method)),
              Nodes.block(
                  lookUp(method, iterable, Symbol.ITERATOR),
                  start(method, iterable, written),
                  Nodes.set(
                      iterator,
                      new RuntimeCall(
                          position,
                          "AsyncFromSync",
                          values ->
                              AsyncFromSyncIterator.create(realm, (JsObject) values[0], values[1]),
                          Nodes.local(iterator),
                          lowering.get(position, Nodes.local(iterator), "next")))),
              start(method, iterable, written)));
    }
    Stmt opening =
        Nodes.block(
            async ? new Block() : start(method, iterable, written),
            Nodes.set(next, lowering.get(position, Nodes.local(iterator), "next")));
    if (counts) {
      out.add(Nodes.set(index, Nodes.constant(0)));
      opening =
          new If(
              new Internal(
                  position,
                  Internal.Kind.IS_PLAIN_ARRAY,
                  Nodes.constant(lowering.realm),
                  Nodes.local(iterable),
                  Nodes.local(method)),
              Nodes.block(
                  Nodes.set(counting, Nodes.constant(true)),
                  Nodes.set(iterator, Nodes.local(iterable)),
                  Nodes.set(next, Nodes.undefined())),
              Nodes.block(Nodes.set(counting, Nodes.constant(false)), opening));
    }
    out.add(opening);
    out.add(Nodes.set(done, Nodes.constant(false)));
  }

  private Stmt lookUp(int method, int iterable, Symbol key) {
    return Nodes.set(
        method,
        new Conditional(
            Nodes.isNullish(Nodes.local(iterable)),
            Nodes.undefined(),
            lowering.get(position, Nodes.local(iterable), key)));
  }

  private Stmt start(int method, int iterable, @Nullable Expression written) {
    String expected = async ? " is not async iterable" : " is not iterable";
    return Nodes.block(
        new If(
            new Not(new Is(Is.Kind.FUNCTION, Nodes.local(method))),
            new Evaluate(
                Nodes.fail(
                    position,
                    values ->
                        Errors.typeError(
                            (written == null ? Errors.describe(values[0]) : WrittenForm.of(written))
                                + expected),
                    Nodes.local(iterable)))),
        Nodes.set(iterator, Nodes.call(position, Nodes.local(iterable), Nodes.local(method))),
        requireObject(iterator, values -> Iteration.requireIterator(values[0])));
  }

  Expr isDone() {
    return Nodes.local(done);
  }

  /**
   * Puts the next value in the slot, or undefined at the end. The iterator counts as done while it
   * is stepping, since one that throws is not closed.
   */
  Stmt step(int value, boolean readsValue) {
    int result = lowering.newSlot();
    Stmt generic =
        Nodes.block(
            receive(result, Nodes.call(position, Nodes.local(iterator), Nodes.local(next))),
            new If(
                lowering.get(position, Nodes.local(result), "done"),
                Nodes.set(value, Nodes.undefined()),
                Nodes.block(
                    Nodes.set(
                        value,
                        readsValue
                            ? lowering.get(position, Nodes.local(result), "value")
                            : Nodes.undefined()),
                    Nodes.set(done, Nodes.constant(false)))));
    Stmt stepping =
        async
            ? generic
            : new If(
                new Internal(
                    position, Internal.Kind.IS_STEPPABLE, Nodes.local(iterator), Nodes.local(next)),
                new If(
                    Nodes.same(
                        new SetLocal(
                            value,
                            new Internal(position, Internal.Kind.STEP, Nodes.local(iterator))),
                        Internal.DONE),
                    Nodes.set(value, Nodes.undefined()),
                    Nodes.set(done, Nodes.constant(false))),
                generic);
    return Nodes.block(
        Nodes.set(done, Nodes.constant(true)),
        counts ? new If(Nodes.local(counting), count(value), stepping) : stepping);
  }

  private Stmt count(int value) {
    return new If(
        new Compare(
            position,
            Comparison.LESS,
            Nodes.local(index),
            lowering.get(position, Nodes.local(iterator), "length")),
        Nodes.block(
            Nodes.set(
                value, Places.read(lowering, position, Nodes.local(iterator), Nodes.local(index))),
            Nodes.set(index, new UnaryMath(position, UnaryMath.Kind.INCREMENT, Nodes.local(index))),
            Nodes.set(done, Nodes.constant(false))),
        Nodes.set(value, Nodes.undefined()));
  }

  /** Keeps a call's result, awaited if need be, and checks that it is an object. */
  Stmt receive(int slot, Expr call) {
    return Nodes.block(
        Nodes.set(slot, async ? new Suspensions(lowering, position).await(call) : call),
        requireObject(slot, values -> Iteration.requireResult(values[0])));
  }

  /** The body; if it leaves the iterator unfinished, the iterator is then closed. */
  Stmt closing(Supplier<Stmt> body) {
    return lowering.control.protect(
        body,
        guard ->
            new If(
                new Not(isDone()),
                new If(
                    guard.threw(),
                    lowering.control.tryCatch(close(), lowering.newSlot(), new Block()),
                    close())));
  }

  Stmt close() {
    if (!counts) {
      return callReturn();
    }
    Realm realm = lowering.realm;
    Expr real =
        new RuntimeCall(
            position,
            "ArrayIterator",
            values -> ArrayIteration.iteratorAfter(realm, values[0], (Integer) values[1]),
            Nodes.local(iterator),
            Nodes.local(index));
    return new If(
        new Not(
            new Logical(
                true,
                Nodes.local(counting),
                new Internal(
                    position, Internal.Kind.ARRAY_NEEDS_NO_CLOSING, Nodes.constant(realm)))),
        Nodes.block(new If(Nodes.local(counting), Nodes.set(iterator, real)), callReturn()));
  }

  private Stmt callReturn() {
    int method = lowering.newSlot();
    return new If(
        new Not(
            Nodes.isNullish(
                new SetLocal(method, lowering.get(position, Nodes.local(iterator), "return")))),
        receive(method, Nodes.call(position, Nodes.local(iterator), Nodes.local(method))));
  }

  private Stmt requireObject(int slot, RuntimeCall.Action complain) {
    return new If(
        new Not(new Is(Is.Kind.OBJECT, Nodes.local(slot))),
        RuntimeCall.statement(position, "RequireObject", complain, Nodes.local(slot)));
  }
}
