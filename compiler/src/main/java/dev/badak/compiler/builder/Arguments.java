package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.object.Code;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of a call: known one by one, or only as an array. */
record Arguments(@Nullable List<Value> values, @Nullable Value list) {
  private static final Routine ARG = new Routine(Code.class, "arg", Effect.NONE);

  static Arguments of(List<Value> values) {
    return new Arguments(values, null);
  }

  /** Sees through an array that this graph has made. */
  static Arguments listed(Value list) {
    if (list.constant() == Code.NO_ARGUMENTS) {
      return of(List.of());
    }
    return new Arguments(
        list.op == Op.NEW_ARRAY && list.data != null ? List.of(list.inputs) : null, list);
  }

  /** The argument, or undefined. */
  Value get(Assembler as, int index) {
    if (values == null) {
      return as.call(ARG, requireNonNull(list), as.constant(index));
    }
    return index < values.size() ? as.unwrap(values.get(index)) : as.constant(UNDEFINED);
  }

  /** Negative if it is not known. */
  int count() {
    return values == null ? -1 : values.size();
  }

  Value asList(Assembler as) {
    return list != null ? list : as.array(requireNonNull(values), true);
  }
}
