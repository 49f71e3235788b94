package dev.badak.interpreter.lowering;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.GetElement;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetElement;
import dev.badak.interpreter.expression.SetProperty;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers the things that can be assigned to, evaluating their subexpressions once. */
final class Places {
  private final Lowering lowering;
  private final List<Stmt> out;

  /** Whether the place is used before anything else is evaluated, so that no local can change. */
  private final boolean usedAtOnce;

  Places(Lowering lowering, List<Stmt> out, boolean usedAtOnce) {
    this.lowering = lowering;
    this.out = out;
    this.usedAtOnce = usedAtOnce;
  }

  /** {@code object[key]}, as a named access if the key is a constant name. */
  static Expr read(Lowering lowering, int position, Expr object, Expr key) {
    String name = nameOf(key);
    return name != null
        ? lowering.get(position, object, name)
        : new GetElement(lowering.template, position, object, key);
  }

  static Expr write(
      Lowering lowering, int position, Expr object, Expr key, Expr value, WriteCache.Mode mode) {
    String name = nameOf(key);
    return name != null
        ? new SetProperty(lowering.template, position, object, name, value, mode)
        : new SetElement(lowering.template, position, object, key, value, mode);
  }

  private static @Nullable String nameOf(Expr key) {
    return key instanceof Constant constant
            && constant.value instanceof String text
            && Keys.of(text) instanceof String name
        ? name
        : null;
  }

  /** {@code isRead} tells that the place will be read before it is written. */
  Place of(Expression target, boolean isRead) {
    int position = target.position();
    return switch (Nodes.unwrapped(target)) {
      case Expression.Identifier identifier -> lowering.names.place(identifier, out);
      case Expression.Member member ->
          property(
              position,
              reusable(lowering.value(member.object()), usedAtOnce),
              () -> Nodes.constant(member.name()));
      case Expression.Index index -> element(index, isRead);
      case Expression.PrivateMember member ->
          privateMember(position, reusable(lowering.value(member.object()), false), member.name());
      case Expression.SuperMember member -> superMember(member, isRead);
      default -> {
        out.add(
            new Evaluate(
                Nodes.fail(
                    position,
                    _ -> Errors.referenceError("Invalid left-hand side in assignment"),
                    lowering.value(target))));
        yield new Place(Nodes::undefined, value -> value);
      }
    };
  }

  private Place element(Expression.Index index, boolean isRead) {
    Expr objectValue = lowering.value(index.object());
    int objectSlot = lowering.newSlot();
    Expr keyValue = lowering.value(index.key());
    Supplier<Expr> object;
    if (objectValue instanceof Local local
        && usedAtOnce
        && (keyValue instanceof Local || keyValue instanceof Constant)) {
      object = () -> Nodes.local(local.slot);
    } else {
      out.add(Nodes.set(objectSlot, objectValue));
      object = () -> Nodes.local(objectSlot);
    }
    return property(index.position(), object, key(index.position(), object, keyValue, isRead));
  }

  private Supplier<Expr> key(int position, Supplier<Expr> object, Expr key, boolean isRead) {
    return reusable(
        isRead && !(key instanceof Constant)
            ? new Internal(position, Internal.Kind.TO_KEY, object.get(), key)
            : key,
        false);
  }

  private Place property(int position, Supplier<Expr> object, Supplier<Expr> key) {
    WriteCache.Mode mode = lowering.writeMode();
    return new Place(
        () -> read(lowering, position, object.get(), key.get()),
        value -> write(lowering, position, object.get(), key.get(), value, mode));
  }

  Place privateMember(int position, Supplier<Expr> object, String name) {
    Variable variable = requireNonNull(lowering.variables.find(name));
    Supplier<Expr> member = () -> lowering.variables.load(position, variable);
    Supplier<Expr> key = () -> lowering.variables.load(position, privateKey(variable));
    if (variable.kind() == Variable.Kind.PRIVATE_FIELD) {
      return property(position, object, key);
    }
    Supplier<Expr> brandCheck = () -> read(lowering, position, object.get(), key.get());
    if (variable.kind() == Variable.Kind.PRIVATE_METHOD
        || variable.kind() == Variable.Kind.PRIVATE_STATIC_METHOD) {
      return new Place(
          () -> new Do(new Evaluate(brandCheck.get()), member.get()),
          value ->
              Nodes.fail(
                  position,
                  _ -> Errors.typeError("Private method '" + name + "' is not writable"),
                  value,
                  brandCheck.get()));
    }
    return new Place(
        () ->
            new RuntimeCall(
                position,
                "GetPrivateAccessor",
                values -> half(((Accessor) values[2]).getter(), name, "getter").call(values[0]),
                object.get(),
                brandCheck.get(),
                member.get()),
        value ->
            new RuntimeCall(
                position,
                "SetPrivateAccessor",
                values -> {
                  half(((Accessor) values[3]).setter(), name, "setter").call(values[0], values[1]);
                  return values[1];
                },
                object.get(),
                value,
                brandCheck.get(),
                member.get()));
  }

  /** The variable that holds the key which an object has if it has the private member. */
  static Variable privateKey(Variable member) {
    return switch (member.kind()) {
      case PRIVATE_METHOD, PRIVATE_ACCESSOR -> requireNonNull(member.scope().own(Variable.BRAND));
      case PRIVATE_STATIC_METHOD, PRIVATE_STATIC_ACCESSOR ->
          requireNonNull(member.scope().own(Variable.STATIC_BRAND));
      default -> member;
    };
  }

  private static JsFunction half(@Nullable JsFunction function, String name, String role) {
    if (function == null) {
      throw Errors.typeError("'" + name + "' was defined without a " + role);
    }
    return function;
  }

  private Place superMember(Expression.SuperMember member, boolean isRead) {
    int position = member.position();
    Supplier<Expr> self = reusable(lowering.variables.load(position, Variable.THIS), true);
    Supplier<Expr> written = reusable(lowering.value(member.key()), false);
    Supplier<Expr> base =
        reusable(
            new Internal(
                position,
                Internal.Kind.SUPER_BASE,
                lowering.variables.load(position, Variable.FUNCTION)),
            false);
    Supplier<Expr> key = key(position, base, written.get(), isRead);
    boolean strict = lowering.strict;
    return new Place(
        () -> new Internal(position, Internal.Kind.GET_SUPER, base.get(), key.get(), self.get()),
        value ->
            new RuntimeCall(
                position,
                "SetSuper",
                values -> {
                  if (!(values[0] instanceof JsObject object)) {
                    throw Access.unwritable(values[0], values[1]);
                  }
                  Object name = Conversions.toPropertyKey(values[1]);
                  if (!object.set(name, values[3], values[2]) && strict) {
                    throw Access.notAssigned(object, name, values[2]);
                  }
                  return values[3];
                },
                base.get(),
                key.get(),
                self.get(),
                value));
  }

  /** A source of nodes that all give the value; a local serves as it is if it {@code staysPut}. */
  Supplier<Expr> reusable(Expr value, boolean staysPut) {
    if (value instanceof Constant constant) {
      return () -> Nodes.constant(constant.value);
    }
    int slot = value instanceof Local local && staysPut ? local.slot : lowering.keep(value, out);
    return () -> Nodes.local(slot);
  }
}
