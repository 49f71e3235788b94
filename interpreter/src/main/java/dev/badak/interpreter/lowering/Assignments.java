package dev.badak.interpreter.lowering;

import dev.badak.grammar.ast.BinaryOperator;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.expression.SetProperty;
import dev.badak.interpreter.expression.UnaryMath;
import dev.badak.interpreter.statement.Evaluate;
import java.util.ArrayList;
import java.util.List;

/** Lowers assignments, {@code ++} and {@code --}. */
final class Assignments {
  private final Lowering lowering;
  private final List<Stmt> out = new ArrayList<>();

  Assignments(Lowering lowering) {
    this.lowering = lowering;
  }

  Expr lower(Expression.Assignment assignment) {
    Patterns patterns = new Patterns(lowering, false);
    if (!(assignment.target() instanceof Pattern.Simple simple)) {
      int value = lowering.keep(lowering.value(assignment.value()), out);
      patterns.bind(assignment.target(), () -> Nodes.local(value), assignment.value(), out);
      return Nodes.after(out, Nodes.local(value));
    }
    int position = assignment.position();
    BinaryOperator operator = assignment.operator();
    if (operator == null && simple.target() instanceof Expression.Member member) {
      return new SetProperty(
          lowering.template,
          position,
          lowering.value(member.object()),
          member.name(),
          lowering.expressions.assignedTo(assignment.value(), member),
          lowering.writeMode());
    } else if (operator == null && simple.target() instanceof Expression.Index index) {
      return Places.write(
          lowering,
          position,
          lowering.value(index.object()),
          lowering.value(index.key()),
          lowering.value(assignment.value()),
          lowering.writeMode());
    }
    Place place = new Places(lowering, out, true).of(simple.target(), operator != null);
    if (operator == null) {
      return Nodes.after(out, place.store(patterns.valueFor(simple, assignment.value())));
    }
    Operators operators = new Operators(lowering, position);
    return Nodes.after(
        out,
        switch (operator) {
          case AND, OR, COALESCE ->
              operators.binary(
                  operator,
                  place.load(),
                  place.store(patterns.valueFor(simple, assignment.value())));
          default ->
              place.store(
                  operators.binary(operator, place.load(), lowering.value(assignment.value())));
        });
  }

  Expr lower(Expression.Update update, boolean valueNeeded) {
    int position = update.position();
    Place place = new Places(lowering, out, true).of(update.target(), true);
    UnaryMath.Kind step = update.increment() ? UnaryMath.Kind.INCREMENT : UnaryMath.Kind.DECREMENT;
    if (update.prefix() || !valueNeeded) {
      return Nodes.after(out, place.store(new UnaryMath(position, step, place.load())));
    }
    int old = lowering.newSlot();
    Expr before =
        new SetLocal(old, new UnaryMath(position, UnaryMath.Kind.TO_NUMERIC, place.load()));
    out.add(new Evaluate(place.store(new UnaryMath(position, step, before))));
    return Nodes.after(out, Nodes.local(old));
  }
}
