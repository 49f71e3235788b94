package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Part;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.Exit;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Loop;
import dev.badak.interpreter.statement.Return;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.interpreter.statement.Switch;
import dev.badak.interpreter.statement.Throw;
import dev.badak.interpreter.statement.TryCatch;
import dev.badak.runtime.option.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds statements.
 *
 * <p>Code that starts after a suspension is built by walking down to that statement dead, and
 * coming alive there. A loop around it is then built twice: once for the rest of the current
 * iteration, and once whole. So the graph has no way into the middle of a loop.
 */
final class StatementBuilder {
  private final GraphBuilder builder;
  private final Assembler as;

  /** The statement to come alive at, and those around it, until it is reached. */
  private final Set<Node> around = new HashSet<>();

  private @Nullable Stmt target;
  private final Label start = new Label();

  StatementBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  void body(EntryPoint entry) {
    Stmt root = entry.template.body().root();
    target = entry.target;
    if (target != null) {
      Node node = root;
      for (int child : entry.path()) {
        around.add(node);
        node = node.children()[child];
      }
      as.split();
      as.jump(start);
    }
    build(root);
    leave(as.constant(UNDEFINED));
  }

  void build(Stmt statement) {
    sequence(statement);
  }

  private void sequence(Stmt... statements) {
    Splitting splitting = as.function.outer == null ? builder.settings.splitting() : null;
    int next = 0;
    while (next < statements.length) {
      Part part = splitting == null || as.isDead() ? null : splitting.partAt(statements[next]);
      if (part != null) {
        builder.frame().call(part);
      } else {
        single(statements[next]);
      }
      next += part == null ? 1 : part.body.length;
    }
  }

  private void single(Stmt statement) {
    if (statement == target) {
      target = null;
      around.clear();
      as.bind(start);
      return;
    } else if (as.isDead() && !around.contains(statement)) {
      return;
    }
    switch (statement) {
      case Evaluate s -> builder.expressions.value(s.expression);
      case Block s -> sequence(s.body);
      case Part s -> sequence(s.body);
      case If s -> conditional(s);
      case Return s -> leave(builder.expressions.value(s.value));
      case Loop s -> loop(s);
      case Jump s -> as.jump(requireNonNull(as.function.targets.get(s.target)));
      case Labelled s -> until(s.exit, () -> build(s.body));
      case Switch s -> until(s.exit, () -> table(s));
      case TryCatch s -> tryCatch(s);
      case Throw s -> raise(builder.expressions.value(s.value));
      case Suspend s -> builder.frame().suspend(s, builder.expressions.value(s.value));
      default -> throw new IllegalStateException("unknown statement " + statement);
    }
  }

  /** Returns from the function that is being built. */
  void leave(Value result) {
    if (as.function.outer != null) {
      as.jump(as.function.returns, result);
    } else {
      as.end(Op.RETURN, null, as.box(result));
    }
  }

  private void raise(Value thrown) {
    Catcher catcher = as.catcher;
    if (catcher == null) {
      as.end(Op.THROW, null, as.box(thrown));
    } else if (!as.isDead()) {
      catcher.handler.edges.add(
          new Label.Edge(
              as.block, catcher.function.locals, thrown, null, as.facts, as.mayBeInvalid));
      as.block = new BasicBlock();
    }
  }

  /** Builds something that may jump to the target, and continues there. */
  private void until(JumpTarget jumpTarget, Runnable body) {
    Label label = new Label();
    label.keepsPartialSlots = as.function.template.isCoroutine;
    as.function.targets.put(jumpTarget, label);
    body.run();
    as.join(label, null);
  }

  /** Continues at the label, unless the feedback says that {@code next} has never run. */
  void enter(Label label, Node owner, Node next, boolean seen, Runnable learn) {
    as.bind(label);
    pruneUnless(seen, owner, next, learn);
  }

  private void pruneUnless(boolean seen, Node owner, Node next, Runnable learn) {
    if (!seen && as.function.speculates && !as.isDead() && as.graph.uses(Option.BRANCH_PRUNING)) {
      as.at(owner);
      as.before(next);
      as.prune(learn);
    }
  }

  private void conditional(If node) {
    Label then = new Label();
    Label otherwise = new Label();
    Label end = new Label();
    builder.expressions.branch(node.test, then, otherwise);
    enter(then, node, node.then, node.sawTrue || isTrivial(node.then), () -> node.sawTrue = true);
    build(node.then);
    as.jump(end);
    enter(
        otherwise,
        node,
        node.otherwise,
        node.sawFalse || (node.sawTrue && isTrivial(node.otherwise) && fallsThrough(node.then)),
        () -> node.sawFalse = true);
    build(node.otherwise);
    as.join(end, null);
  }

  /** Leaving such a branch out would save nothing. */
  private static boolean isTrivial(Stmt statement) {
    return Block.isEmpty(statement)
        || statement instanceof Jump
        || (statement instanceof Return exit
            && (exit.value instanceof Constant || exit.value instanceof Local));
  }

  private static boolean fallsThrough(Stmt statement) {
    Stmt last =
        statement instanceof Block block && block.body.length > 0
            ? block.body[block.body.length - 1]
            : statement;
    return !(last instanceof Jump || last instanceof Exit);
  }

  private void loop(Loop node) {
    Label exit = new Label();
    as.function.targets.put(node.exit, exit);
    if (as.isDead()) {
      iteration(node);
    }
    if (!as.isDead()) {
      BasicBlock header = header(node, new Usage(node).assigned);
      @Nullable Value[] atHeader = as.function.locals;
      Label body = new Label();
      builder.expressions.branch(node.test, body, exit);
      enter(body, node, node.body, node.sawTrue, () -> node.sawTrue = true);
      iteration(node);
      backEdge(node, header, atHeader);
    }
    as.bind(exit);
  }

  private void iteration(Loop node) {
    until(node.next, () -> build(node.body));
    build(node.update);
  }

  /** Starts a block with a phi for each slot that the loop assigns. */
  BasicBlock header(Node node, BitSet assigned) {
    as.at(node);
    as.before(node);
    as.ensureValid();
    BasicBlock header = as.split();
    header.entryCheck =
        as.function.speculates && node.misses == 0
            ? as.check("loop variable is not a number")
            : null;

    as.facts = as.facts.lasting();
    @Nullable Value[] locals = as.function.locals.clone();
    for (int slot = assigned.nextSetBit(0); slot >= 0; slot = assigned.nextSetBit(slot + 1)) {
      Value initial = locals[slot];
      locals[slot] = initial == null ? null : as.phi(Object.class, initial);
    }
    as.function.locals = locals;
    as.checkpoint = null;
    as.before(node);
    as.stress();
    return header;
  }

  void backEdge(Node node, BasicBlock header, @Nullable Value[] atHeader) {
    if (as.isDead()) {
      header.entryCheck = null;
      return;
    }
    as.at(node);
    as.before(node);
    as.ensureValid();
    as.poll();
    for (int slot = 0; slot < atHeader.length; slot++) {
      Value phi = atHeader[slot];
      if (phi != null && phi.op == Op.PHI && phi.block == header) {
        phi.inputs = new Value[] {phi.inputs[0], as.function.get(slot)};
      }
    }
    as.goTo(as.block, header);
    as.block = new BasicBlock();
  }

  private void table(Switch node) {
    Value selector = as.isDead() ? as.constant(0) : builder.expressions.value(node.selector);
    List<Label> labels = new ArrayList<>();
    for (int i = 0; i <= node.clauses.length; i++) {
      labels.add(new Label());
    }
    as.at(node);
    List<Label> ways = new ArrayList<>(labels);
    ways.add(labels.get(node.fallback));
    as.fork(
        Op.SWITCH,
        new int[][] {node.keys, node.targets},
        builder.numbers.switchKey(node, selector),
        ways);
    for (int i = 0; i < node.clauses.length; i++) {
      int clause = i;
      boolean seen = node.taken[i] || !as.isDead();
      as.jump(labels.get(i));
      enter(labels.get(i), node, node.clauses[i], seen, () -> node.taken[clause] = true);
      build(node.clauses[i]);
    }
    as.join(labels.getLast(), null);
  }

  private void tryCatch(TryCatch node) {
    Catcher outer = as.catcher;
    Catcher catcher = beginTry();
    build(node.body);
    as.catcher = outer;
    Label end = new Label();
    end.keepsPartialSlots = true;
    as.jump(end);
    as.function.set(node.slot, as.bind(handlerOf(catcher)));
    pruneUnless(node.sawThrow, node, node.handler, () -> node.sawThrow = true);
    build(node.handler);
    as.join(end, null);
  }

  Catcher beginTry() {
    Catcher catcher = new Catcher(as.function, as.isDead() ? as.graph.blocks.getFirst() : as.block);
    as.split();
    as.catcher = catcher;
    return catcher;
  }

  /** Builds the landing pads, once the calls that throw to them have been built. */
  Label handlerOf(Catcher catcher) {
    catcher.pads.forEach(
        (pad, locals) -> {
          as.graph.add(pad);
          as.block = pad;
          Value thrown =
              as.emit(Op.CAUGHT, Object.class, Effect.WRITES, null, as.constant(as.realm));
          catcher.handler.edges.add(new Label.Edge(pad, locals, thrown, null, Facts.NONE, true));
          as.block = new BasicBlock();
        });
    return catcher.handler;
  }
}
