package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.ArrayLiteral;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.expression.WrittenForm;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Loop;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers binding and assignment patterns. */
final class Patterns {
  private final Lowering lowering;

  /** Whether names get their first values here, rather than being assigned. */
  private final boolean initializes;

  Patterns(Lowering lowering, boolean initializes) {
    this.lowering = lowering;
    this.initializes = initializes;
  }

  /** {@code target = initializer} in a declaration. */
  void declare(Pattern target, Expression initializer, List<Stmt> out) {
    bind(target, () -> valueFor(target, initializer), initializer, out);
  }

  void bind(Pattern target, Expr value, List<Stmt> out) {
    bind(target, () -> value, null, out);
  }

  void bind(Pattern.Element element, Expr value, List<Stmt> out) {
    bind(element, () -> value, out);
  }

  private void bind(Pattern.Element element, Supplier<Expr> value, List<Stmt> out) {
    Expression initializer = element.initializer();
    bind(
        element.target(),
        initializer == null
            ? value
            : () -> {
              int given = lowering.newSlot();
              return new Conditional(
                  Nodes.isUndefined(new SetLocal(given, value.get())),
                  valueFor(element.target(), initializer),
                  Nodes.local(given));
            },
        null,
        out);
  }

  /** The value is asked for once the target's own subexpressions have been evaluated. */
  void bind(Pattern target, Supplier<Expr> value, @Nullable Expression written, List<Stmt> out) {
    int mark = lowering.mark();
    switch (target) {
      case Pattern.Simple simple when initializes ->
          out.add(lowering.names.initialize((Expression.Identifier) simple.target(), value.get()));
      case Pattern.Simple simple -> {
        Place place = new Places(lowering, out, false).of(simple.target(), false);
        out.add(new Evaluate(place.store(value.get())));
      }
      case Pattern.ArrayPattern array -> bindArray(array, value.get(), written, out);
      case Pattern.ObjectPattern object ->
          bindObject(object, lowering.keep(value.get(), out), written, out);
    }
    lowering.release(mark);
  }

  /** An anonymous function takes the name of the identifier that it is given to. */
  Expr valueFor(Pattern target, Expression value) {
    return target instanceof Pattern.Simple simple
            && simple.target() instanceof Expression.Identifier identifier
        ? lowering.expressions.named(value, identifier.name())
        : lowering.value(value);
  }

  private void bindArray(
      Pattern.ArrayPattern pattern, Expr value, @Nullable Expression written, List<Stmt> out) {
    Iterating iterator = new Iterating(lowering, pattern.position(), false);
    iterator.open(value, written, out);
    int item = lowering.newSlot();
    out.add(
        iterator.closing(
            () -> {
              List<Stmt> body = new ArrayList<>();
              for (Pattern.Element element : pattern.elements()) {
                Supplier<Stmt> step =
                    () ->
                        new If(
                            iterator.isDone(),
                            Nodes.set(item, Nodes.undefined()),
                            iterator.step(item, element != null));
                if (element == null) {
                  body.add(step.get());
                } else {
                  bind(element, () -> new Do(step.get(), Nodes.local(item)), body);
                }
              }
              if (pattern.rest() != null) {
                bind(pattern.rest(), () -> rest(pattern.position(), iterator, item), null, body);
              }
              return Block.of(body);
            }));
  }

  private Expr rest(int position, Iterating iterator, int item) {
    List<Stmt> out = new ArrayList<>();
    int array = lowering.keep(new ArrayLiteral(position, lowering.realm, new Expr[0], null), out);
    Stmt body =
        Nodes.block(
            iterator.step(item, true),
            new If(
                new Not(iterator.isDone()), Literals.append(position, array, Nodes.local(item))));
    out.add(
        new Loop(
            position,
            new Not(iterator.isDone()),
            body,
            new Block(),
            new JumpTarget(),
            new JumpTarget()));
    return Nodes.after(out, Nodes.local(array));
  }

  private void bindObject(
      Pattern.ObjectPattern pattern, int source, @Nullable Expression written, List<Stmt> out) {
    int position = pattern.position();
    out.add(
        new If(
            Nodes.isNullish(Nodes.local(source)),
            new Evaluate(
                Nodes.fail(
                    position,
                    values -> Errors.typeError(complaint(pattern, written, values[0])),
                    Nodes.local(source)))));
    List<Expr> restOperands = new ArrayList<>(List.of(Nodes.local(source)));
    for (Pattern.Keyed property : pattern.properties()) {
      Supplier<Expr> key = new Literals(lowering).key(property.key(), out);
      restOperands.add(key.get());
      bind(
          property.element(),
          () -> Places.read(lowering, position, Nodes.local(source), key.get()),
          out);
    }
    if (pattern.rest() != null) {
      Realm realm = lowering.realm;
      bind(
          pattern.rest(),
          new RuntimeCall(
              position,
              "RestProperties",
              values -> {
                Set<Object> excluded = new HashSet<>();
                for (int i = 1; i < values.length; i++) {
                  excluded.add(Conversions.toPropertyKey(values[i]));
                }
                JsObject rest = realm.newObject();
                Access.copyData(realm, rest, values[0], excluded);
                return rest;
              },
              restOperands.toArray(new Expr[0])),
          out);
    }
  }

  private static String complaint(
      Pattern.ObjectPattern pattern, @Nullable Expression written, Object nullish) {
    String property =
        !pattern.properties().isEmpty()
                && pattern.properties().getFirst().key() instanceof PropertyName.Fixed name
            ? "property '" + Errors.describe(name.value()) + "' of "
            : "";
    String source =
        written != null ? WrittenForm.of(written) : nullish == NULL ? "object null" : "undefined";
    return "Cannot destructure " + property + "'" + source + "' as it is " + nullish + ".";
  }
}
