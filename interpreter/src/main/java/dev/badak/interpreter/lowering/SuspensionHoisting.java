package dev.badak.interpreter.lowering;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.Operation;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.Exit;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Loop;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.interpreter.statement.Switch;
import dev.badak.interpreter.statement.TryCatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Moves every suspension of a coroutine out of the expressions around it, so that a suspended frame
 * has all of its pending values in slots.
 *
 * <pre>
 *   f(a, await b);    =&gt;    t1 = f; t2 = a; suspend b; t1(t2, received);
 * </pre>
 *
 * Expressions with no suspension inside keep their nested trees.
 */
final class SuspensionHoisting {
  private final Lowering lowering;
  private final Set<Node> suspending = Collections.newSetFromMap(new IdentityHashMap<>());

  SuspensionHoisting(Lowering lowering) {
    this.lowering = lowering;
  }

  Stmt apply(Stmt root) {
    mark(root);
    return rewrite(root);
  }

  private boolean mark(Node node) {
    boolean suspends = node instanceof Suspend;
    for (Node child : node.children()) {
      suspends |= mark(child);
    }
    if (suspends) {
      suspending.add(node);
    }
    return suspends;
  }

  private Stmt rewrite(Stmt statement) {
    if (!suspending.contains(statement)) {
      return statement;
    }
    List<Stmt> out = new ArrayList<>();
    out.add(
        switch (statement) {
          case Block s -> Nodes.block(rewrite(s.body));
          case Evaluate s -> new Evaluate(hoist(s.expression, out));
          case If s -> new If(hoist(s.test, out), rewrite(s.then), rewrite(s.otherwise));
          case Labelled s -> new Labelled(rewrite(s.body), s.exit);
          case Exit s -> s.with(hoist(s.value, out));
          case TryCatch s -> new TryCatch(rewrite(s.body), s.slot, rewrite(s.handler));
          case Switch s ->
              new Switch(
                  hoist(s.selector, out),
                  s.keys,
                  s.targets,
                  s.fallback,
                  rewrite(s.clauses),
                  s.exit);
          case Loop s -> rewrite(s);
          default -> throw new AssertionError(statement);
        });
    return Block.of(out);
  }

  private Stmt[] rewrite(Stmt[] statements) {
    Stmt[] rewritten = new Stmt[statements.length];
    Arrays.setAll(rewritten, i -> rewrite(statements[i]));
    return rewritten;
  }

  private Stmt rewrite(Loop loop) {
    Expr test = loop.test;
    List<Stmt> body = new ArrayList<>();
    if (suspending.contains(test)) {
      body.add(new If(hoist(test, body), new Block(), new Jump(loop.exit)));
      test = Nodes.constant(true);
    }
    body.add(rewrite(loop.body));
    return new Loop(
        loop.position, test, Block.of(body), rewrite(loop.update), loop.exit, loop.next);
  }

  /** Adds the statements that must run first, and returns what is left of the expression. */
  private Expr hoist(Expr expression, List<Stmt> out) {
    if (!suspending.contains(expression)) {
      return expression;
    }
    return switch (expression) {
      case Do e -> {
        out.add(rewrite(e.body));
        yield hoist(e.value, out);
      }
      case SetLocal e -> new SetLocal(e.slot, hoist(e.value, out));
      case Conditional e -> {
        int slot = lowering.unusedSlot();
        out.add(new If(hoist(e.test, out), into(slot, e.then), into(slot, e.otherwise)));
        yield Nodes.local(slot);
      }
      case Logical e -> {
        int slot = lowering.unusedSlot();
        out.add(into(slot, e.left));
        out.add(
            new If(e.isAnd ? Nodes.local(slot) : new Not(Nodes.local(slot)), into(slot, e.right)));
        yield Nodes.local(slot);
      }
      case Operation e -> hoistOperands(e, out);
      default -> throw new AssertionError(expression);
    };
  }

  private Expr hoistOperands(Operation operation, List<Stmt> out) {
    int last = operation.arity() - 1;
    while (!suspending.contains(operation.operand(last))) {
      last--;
    }
    for (int i = 0; i < last; i++) {
      if (!(operation.operand(i) instanceof Constant)) {
        int slot = lowering.unusedSlot();
        out.add(into(slot, operation.operand(i)));
        operation.replaceOperand(i, Nodes.local(slot));
      }
    }
    operation.replaceOperand(last, hoist(operation.operand(last), out));
    return operation;
  }

  private Stmt into(int slot, Expr value) {
    List<Stmt> out = new ArrayList<>();
    out.add(Nodes.set(slot, hoist(value, out)));
    return Block.of(out);
  }
}
