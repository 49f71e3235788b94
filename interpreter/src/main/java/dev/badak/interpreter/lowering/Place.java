package dev.badak.interpreter.lowering;

import dev.badak.interpreter.execution.Expr;
import java.util.function.Function;
import java.util.function.Supplier;

/** Something that can be read and assigned, whose subexpressions have been evaluated already. */
record Place(Supplier<Expr> reader, Function<Expr, Expr> writer) {
  Expr load() {
    return reader.get();
  }

  /** The assignment, whose value is the one assigned. */
  Expr store(Expr value) {
    return writer.apply(value);
  }
}
