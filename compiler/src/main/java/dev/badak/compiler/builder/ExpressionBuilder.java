package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.expression.ArrayLiteral;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.interpreter.expression.Call;
import dev.badak.interpreter.expression.CheckInitialized;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.GetElement;
import dev.badak.interpreter.expression.GetGlobal;
import dev.badak.interpreter.expression.GetProperty;
import dev.badak.interpreter.expression.HasProperty;
import dev.badak.interpreter.expression.InstanceOf;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.MakeClosure;
import dev.badak.interpreter.expression.New;
import dev.badak.interpreter.expression.NewScope;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.ObjectLiteral;
import dev.badak.interpreter.expression.Operation;
import dev.badak.interpreter.expression.RegExpLiteral;
import dev.badak.interpreter.expression.ScopeAccess;
import dev.badak.interpreter.expression.SetElement;
import dev.badak.interpreter.expression.SetGlobal;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.expression.SetProperty;
import dev.badak.interpreter.expression.UnaryMath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds expressions, for their values or as conditions. */
final class ExpressionBuilder {
  private static final Routine[] APPLY = {
    new Routine(Operation.class, "apply", Effect.ANY),
    new Routine(Operation.class, "apply", Effect.ANY, Object.class),
    new Routine(Operation.class, "apply", Effect.ANY, Object.class, Object.class),
    new Routine(Operation.class, "apply", Effect.ANY, Object.class, Object.class, Object.class)
  };
  private static final Routine APPLY_ALL = new Routine(Operation.class, "applyAll", Effect.ANY);

  private final GraphBuilder builder;
  private final Assembler as;

  ExpressionBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  Value value(Expr node) {
    if (as.isDead()) {
      return as.constant(UNDEFINED);
    }
    as.before(node);
    Value result =
        switch (node) {
          case Local e -> as.function.get(e.slot);
          case Constant e -> as.constant(e.value);
          case Operation e -> operation(e);
          case SetLocal e -> {
            Value value = value(e.value);
            as.function.set(e.slot, value);
            yield value;
          }
          case Conditional e -> conditional(e);
          case Logical e -> logical(e);
          case Do e -> {
            builder.statements.build(e.body);
            yield value(e.value);
          }
          default -> throw new IllegalStateException("unknown expression " + node);
        };
    if (as.checkpoint == null && !as.isDead()) {
      as.at(node);
      as.done(result);
    }
    return result;
  }

  /** Jumps to one label or the other, without making a boolean of {@code &&} and {@code ||}. */
  void branch(Expr node, Label ifTrue, Label ifFalse) {
    if (node instanceof Not not) {
      branch(not.operand(0), ifFalse, ifTrue);
    } else if (node instanceof Logical logical) {
      Label right = new Label();
      branch(logical.left, logical.isAnd ? right : ifTrue, logical.isAnd ? ifFalse : right);
      enterRight(logical, right);
      branch(logical.right, ifTrue, ifFalse);
    } else {
      as.branch(as.toBoolean(value(node), node), ifTrue, ifFalse);
    }
  }

  private void enterRight(Logical node, Label right) {
    builder.statements.enter(
        right, node, node.right, node.sawRight || isLeaf(node.right), () -> node.sawRight = true);
  }

  private static boolean isLeaf(Expr node) {
    return node instanceof Constant || node instanceof Local;
  }

  private Value conditional(Conditional node) {
    Label then = new Label();
    Label otherwise = new Label();
    Label end = new Label();
    branch(node.test, then, otherwise);
    builder.statements.enter(
        then, node, node.then, node.sawTrue || isIntLike(node.then), () -> node.sawTrue = true);
    as.jump(end, value(node.then));
    builder.statements.enter(
        otherwise,
        node,
        node.otherwise,
        node.sawFalse || isIntLike(node.otherwise),
        () -> node.sawFalse = true);
    return as.join(end, value(node.otherwise));
  }

  /** An arm that costs nothing to keep, and is unlikely to make the result need a box. */
  private static boolean isIntLike(Expr arm) {
    return arm instanceof Constant constant
        && (constant.value instanceof Integer || constant.value instanceof Boolean);
  }

  private Value logical(Logical node) {
    Value left = value(node.left);
    Label right = new Label();
    Label decided = new Label();
    Label end = new Label();
    as.branch(
        as.toBoolean(left, node.left), node.isAnd ? right : decided, node.isAnd ? decided : right);
    as.bind(decided);
    as.jump(end, left);
    enterRight(node, right);
    return as.join(end, value(node.right));
  }

  private Value operation(Operation node) {
    List<Value> pending = as.function.pending;
    int base = pending.size();
    for (int i = 0; i < node.arity(); i++) {
      pending.add(value(node.operand(i)));
    }
    Value[] in = new Value[node.arity()];
    for (int i = in.length - 1; i >= 0; i--) {
      in[i] = pending.remove(base + i);
    }
    if (as.isDead()) {
      return as.constant(UNDEFINED);
    }
    as.at(node);
    Value result = specialized(node, in);
    return result != null ? result : as.done(generic(node, in, Effect.ANY));
  }

  /** Null if the node has nothing better than its generic form. */
  private @Nullable Value specialized(Operation node, Value[] in) {
    return switch (node) {
      case GetProperty e -> builder.properties.read(e.cache, in[0]);
      case BinaryMath e -> builder.numbers.binary(e, in[0], in[1]);
      case Call e -> builder.calls.call(e, in);
      case Compare e -> builder.comparisons.compare(e, in[0], in[1]);
      case SetProperty e -> builder.properties.write(e.cache, in[0], in[1]);
      case GetElement e -> builder.elements.read(e.cache, in[0], in[1]);
      case SetElement e -> builder.elements.write(e.cache, in[0], in[1], in[2]);
      case GetGlobal e -> builder.variables.readGlobal(e.cache);
      case ScopeAccess e -> builder.variables.access(e, in);
      case UnaryMath e -> builder.numbers.unary(e, in[0]);
      case Not _ -> as.not(as.toBoolean(in[0], node.operand(0)));
      case Is e -> builder.comparisons.typeTest(e.kind, in[0]);
      case New e -> builder.calls.construct(e, in);
      case SetGlobal e -> builder.variables.writeGlobal(e.cache, in[0]);
      case HasProperty e ->
          builder.properties.has(e.cache, in[0], () -> as.done(generic(e, in, Effect.ANY)));
      case InstanceOf e -> builder.comparisons.instanceOf(e, in[0], in[1]);
      case CheckInitialized e ->
          builder.variables.requireInitialized(in[0], () -> generic(e, in, Effect.THROWS));
      case NewScope e -> builder.variables.newScope(e, in[0]);
      case MakeClosure e -> builder.variables.newClosure(e, in[0]);
      case ObjectLiteral e -> new LiteralBuilder(builder).object(e, in);
      case ArrayLiteral e -> new LiteralBuilder(builder).array(e, in);
      case RegExpLiteral e -> as.guesses() ? generic(e, in, Effect.THROWS) : null;
      case Internal e -> new InternalBuilder(builder).build(e, in);
      default -> null;
    };
  }

  /** The form that every operation has: a call of the node itself. */
  Value generic(Operation node, Value[] in, Effect effect) {
    if (node.isVariadic()) {
      return as.call(APPLY_ALL, effect, as.constant(node), as.array(List.of(in), false));
    }
    Value[] arguments = new Value[in.length + 1];
    arguments[0] = as.constant(node);
    System.arraycopy(in, 0, arguments, 1, in.length);
    return as.call(APPLY[in.length], effect, arguments);
  }
}
