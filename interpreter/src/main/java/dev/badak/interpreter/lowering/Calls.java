package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Call;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Is;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.Logical;
import dev.badak.interpreter.expression.New;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lowers one chain of member accesses and calls, such as {@code a.b?.[c](d)}. An optional link
 * becomes a statement that jumps to the end of the chain.
 */
final class Calls {
  /** The receiver is evaluated first. */
  private record Callee(Expr self, Expr function) {}

  private final Lowering lowering;

  /** The optional links so far, and where they go if they short-circuit. */
  private final List<Stmt> links = new ArrayList<>();

  private final JumpTarget end = new JumpTarget();

  Calls(Lowering lowering) {
    this.lowering = lowering;
  }

  Expr link(Expression expression) {
    int position = expression.position();
    return switch (expression) {
      case Expression.Member member
          when member.name().equals("length") && argumentsSlot(member.object()) >= 0 ->
          new Internal(
              position, Internal.Kind.ARGUMENT_COUNT, Nodes.local(argumentsSlot(member.object())));
      case Expression.Index index when unmappedArgumentsSlot(index.object()) >= 0 ->
          argumentAt(index);
      case Expression.Member _, Expression.Index _, Expression.PrivateMember _ ->
          access(expression, objectOf(expression));
      case Expression.SuperMember member -> {
        List<Stmt> out = new ArrayList<>();
        yield Nodes.after(out, new Places(lowering, out, true).of(member, false).load());
      }
      case Expression.Call call -> call(call);
      case Expression.TaggedTemplate tagged -> {
        Callee tag = callee(tagged.tag());
        List<Expr> arguments =
            new ArrayList<>(
                List.of(Nodes.constant(Literals.templateObject(lowering.realm, tagged))));
        tagged.substitutions().forEach(part -> arguments.add(lowering.value(part)));
        yield new Call(position, tagged.tag(), false, operands(tag.self, tag.function, arguments));
      }
      case Expression.OptionalChain chain -> {
        Calls inner = new Calls(lowering);
        yield inner.orElse(lowering.newSlot(), inner.link(chain.chain()), UNDEFINED);
      }
      default -> lowering.value(expression);
    };
  }

  /** The chain's value, or the constant if it short-circuited. */
  private Expr orElse(int result, Expr value, Object shortCircuit) {
    links.addFirst(Nodes.set(result, Nodes.constant(shortCircuit)));
    links.add(Nodes.set(result, value));
    return new Do(new Labelled(Block.of(links), end), Nodes.local(result));
  }

  private Expr objectOf(Expression access) {
    return switch (access) {
      case Expression.Member member -> optional(link(member.object()), member.optional());
      case Expression.Index index -> optional(link(index.object()), index.optional());
      case Expression.PrivateMember member -> optional(link(member.object()), member.optional());
      default -> throw new AssertionError(access);
    };
  }

  private Expr optional(Expr value, boolean optional) {
    if (!optional) {
      return value;
    }
    int kept = lowering.keep(value, links);
    links.add(new If(Nodes.isNullish(Nodes.local(kept)), new Jump(end)));
    return Nodes.local(kept);
  }

  private Expr access(Expression access, Expr object) {
    int position = access.position();
    if (access instanceof Expression.PrivateMember member) {
      List<Stmt> out = new ArrayList<>();
      Places places = new Places(lowering, out, true);
      return Nodes.after(
          out, places.privateMember(position, places.reusable(object, true), member.name()).load());
    }
    return access instanceof Expression.Member member
        ? lowering.get(position, object, member.name())
        : Places.read(
            lowering, position, object, lowering.value(((Expression.Index) access).key()));
  }

  private Callee callee(Expression written) {
    Expression callee = Nodes.unwrapped(written);
    return switch (callee) {
      case Expression.Member _, Expression.Index _, Expression.PrivateMember _ -> {
        Expr object = objectOf(callee);
        if (object instanceof Constant constant) {
          yield new Callee(object, access(callee, Nodes.constant(constant.value)));
        }
        int slot = object instanceof Local local ? local.slot : lowering.newSlot();
        yield new Callee(
            object instanceof Local ? object : new SetLocal(slot, object),
            access(callee, Nodes.local(slot)));
      }
      case Expression.SuperMember _ ->
          new Callee(lowering.variables.load(callee.position(), Variable.THIS), link(callee));
      case Expression.OptionalChain chain -> {
        int self = lowering.newSlot();
        int function = lowering.newSlot();
        Calls inner = new Calls(lowering);
        Callee found = inner.callee(chain.chain());
        inner.links.add(Nodes.set(self, found.self));
        Stmt both =
            Nodes.block(
                Nodes.set(self, Nodes.undefined()),
                Nodes.set(function, inner.orElse(function, found.function, UNDEFINED)));
        yield new Callee(new Do(both, Nodes.local(self)), Nodes.local(function));
      }
      case Expression.Identifier name when lowering.names.resolve(name.name()).isDynamic() -> {
        Names.Binding binding = lowering.names.resolve(name.name());
        List<Stmt> out = new ArrayList<>();
        int holder = lowering.names.findHolder(name.position(), binding, out);
        yield new Callee(
            Nodes.after(out, lowering.names.receiver(binding, holder)),
            lowering.names.loadFrom(name.position(), binding, holder, false));
      }
      default -> new Callee(Nodes.undefined(), link(callee));
    };
  }

  private Expr call(Expression.Call call) {
    int self = call.optional() ? lowering.newSlot() : -1;
    Callee callee = callee(call.callee());
    List<Expression> arguments = call.arguments();
    if (call.optional()) {
      links.add(Nodes.set(self, callee.self));
      callee = new Callee(Nodes.local(self), optional(callee.function, true));
    } else if (Nodes.unwrapped(call.callee()) instanceof Expression.Identifier name
        && name.name().equals("eval")) {
      return possibleEval(call, callee);
    } else if (call.callee() instanceof Expression.Member member
        && member.name().equals("apply")
        && arguments.size() == 2
        && !spreads(arguments)
        && unmappedArgumentsSlot(arguments.get(1)) >= 0) {
      return applyArguments(call, callee);
    }
    return new Call(
        call.position(),
        call.callee(),
        spreads(arguments),
        operands(callee.self, callee.function, arguments(arguments)));
  }

  private Expr possibleEval(Expression.Call call, Callee callee) {
    Unit unit = lowering.unit;
    Scope scope = lowering.variables.scope();
    boolean strict = lowering.strict;
    return new RuntimeCall(
        call.position(),
        "Eval",
        values -> {
          Object[] arguments = (Object[]) values[2];
          if (values[1] != unit.realm.intrinsic(Intrinsic.EVAL)) {
            return JsFunction.cast(values[1]).apply(values[0], arguments);
          }
          Object code = Code.arg(arguments, 0);
          return Strings.isString(code)
              ? unit.eval(Strings.flat(code), scope, (Object[]) values[3], strict)
              : code;
        },
        callee.self,
        callee.function,
        list(call.arguments()),
        lowering.variables.heapScope());
  }

  /** {@code f.apply(self, arguments)} passes the caller's list on, and makes no object. */
  private Expr applyArguments(Expression.Call call, Callee callee) {
    List<Stmt> out = new ArrayList<>();
    int function = lowering.keep(callee.self, out);
    int apply = lowering.keep(callee.function, out);
    int self = lowering.keep(lowering.value(call.arguments().get(0)), out);
    int list = argumentsSlot(call.arguments().get(1));
    Expr direct =
        new Logical(
            true,
            Nodes.same(Nodes.local(apply), lowering.realm.intrinsic(Intrinsic.FUNCTION_APPLY)),
            new Is(Is.Kind.ARGUMENT_LIST, Nodes.local(list)));
    return Nodes.after(
        out,
        new Conditional(
            direct,
            new Call(
                call.position(),
                call.callee(),
                true,
                Nodes.local(self),
                Nodes.local(function),
                Nodes.local(list)),
            new Call(
                call.position(),
                call.callee(),
                false,
                Nodes.local(function),
                Nodes.local(apply),
                Nodes.local(self),
                lowering.value(call.arguments().get(1)))));
  }

  private Expr argumentAt(Expression.Index index) {
    int list = argumentsSlot(index.object());
    int position = index.position();
    List<Stmt> out = new ArrayList<>();
    int key = lowering.keep(lowering.value(index.key()), out);
    return Nodes.after(
        out,
        new Conditional(
            new Internal(position, Internal.Kind.HAS_ARGUMENT, Nodes.local(list), Nodes.local(key)),
            new Internal(position, Internal.Kind.ARGUMENT_AT, Nodes.local(list), Nodes.local(key)),
            Places.read(lowering, position, lowering.value(index.object()), Nodes.local(key))));
  }

  /** The slot of {@code arguments}, if that is the expression and it may still be a list. */
  private int argumentsSlot(Expression expression) {
    if (!(expression instanceof Expression.Identifier name) || !name.name().equals("arguments")) {
      return -1;
    }
    Names.Binding binding = lowering.names.resolve(name.name());
    return binding.isDynamic() || !lowering.realm.agent.options.isOn(Option.LAZY_ARGUMENTS)
        ? -1
        : lowering.variables.lazyArgumentsSlot(binding.variable());
  }

  /** The same, if no assignment to a parameter can have changed an element. */
  private int unmappedArgumentsSlot(Expression expression) {
    return lowering.variables.argumentsCanChange ? -1 : argumentsSlot(expression);
  }

  Expr construct(Expression.New expression) {
    return new New(
        expression.position(),
        expression.callee(),
        spreads(expression.arguments()),
        operands(
            Nodes.undefined(),
            lowering.value(expression.callee()),
            arguments(expression.arguments())));
  }

  Expr superCall(Expression.SuperCall call) {
    return superCall(call.position(), spreads(call.arguments()), () -> arguments(call.arguments()));
  }

  Expr superCall(int position, boolean listed, Supplier<List<Expr>> arguments) {
    Variables variables = lowering.variables;
    Variable self = requireNonNull(variables.find(Variable.THIS));
    List<Stmt> out = new ArrayList<>();
    Expr parent =
        new Internal(
            position,
            Internal.Kind.PARENT_CONSTRUCTOR,
            variables.load(position, Variable.FUNCTION));
    int made =
        lowering.keep(
            new New(
                position,
                null,
                listed,
                operands(variables.load(position, Variable.NEW_TARGET), parent, arguments.get())),
            out);
    out.add(
        new If(
            new Is(Is.Kind.OBJECT, variables.peek(self)),
            new Evaluate(
                Nodes.fail(
                    position,
                    _ -> Errors.referenceError("Super constructor may only be called once")))));
    out.add(new Evaluate(variables.store(self, Nodes.local(made))));
    out.add(
        Classes.initializeFields(
            lowering, position, variables.load(position, Variable.FUNCTION), made));
    return Nodes.after(out, Nodes.local(made));
  }

  Expr delete(Expression operand) {
    int position = operand.position();
    return switch (operand) {
      case Expression.Identifier name -> lowering.names.delete(name);
      case Expression.Member member ->
          deleteProperty(position, objectOf(member), Nodes.constant(member.name()));
      case Expression.Index index ->
          deleteProperty(position, objectOf(index), lowering.value(index.key()));
      case Expression.OptionalChain chain ->
          orElse(lowering.newSlot(), delete(chain.chain()), true);
      case Expression.SuperMember member ->
          Nodes.fail(
              position,
              _ -> Errors.referenceError("Unsupported reference to 'super'"),
              lowering.variables.load(position, Variable.THIS),
              lowering.value(member.key()));
      default -> new Do(new Evaluate(link(operand)), Nodes.constant(true));
    };
  }

  private Expr deleteProperty(int position, Expr target, Expr name) {
    Realm realm = lowering.realm;
    boolean strict = lowering.strict;
    return new RuntimeCall(
        position,
        "Delete",
        values -> {
          JsObject object = Conversions.toObject(realm, values[0]);
          Object key = Conversions.toPropertyKey(values[1]);
          if (strict) {
            Access.delete(object, key);
          }
          return strict || object.delete(key);
        },
        target,
        name);
  }

  private static boolean spreads(List<Expression> arguments) {
    for (Expression argument : arguments) {
      if (argument instanceof Expression.Spread) {
        return true;
      }
    }
    return false;
  }

  /** The arguments one by one, or as a single list if any is spread. */
  private List<Expr> arguments(List<Expression> arguments) {
    if (spreads(arguments)) {
      return List.of(list(arguments));
    }
    List<Expr> values = new ArrayList<>(arguments.size());
    for (Expression argument : arguments) {
      values.add(lowering.value(argument));
    }
    return values;
  }

  private Expr list(List<Expression> arguments) {
    if (arguments.size() == 1 && arguments.getFirst() instanceof Expression.Spread spread) {
      Realm realm = lowering.realm;
      return new RuntimeCall(
          spread.position(),
          "SpreadArguments",
          values -> Spreading.toList(realm, values[0], spread),
          lowering.value(spread.argument()));
    }
    return new RuntimeCall(
        0,
        "ArgumentList",
        values -> Access.listFromArrayLike(values[0]),
        new Literals(lowering).array(0, arguments));
  }

  private static Expr[] operands(Expr first, Expr second, List<Expr> rest) {
    Expr[] operands = new Expr[rest.size() + 2];
    Arrays.setAll(operands, i -> i == 0 ? first : i == 1 ? second : rest.get(i - 2));
    return operands;
  }
}
