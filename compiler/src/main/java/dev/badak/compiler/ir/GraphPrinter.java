package dev.badak.compiler.ir;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.expression.Operation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The text of {@code --print-ir}. */
public final class GraphPrinter {
  private final StringBuilder text = new StringBuilder();

  private GraphPrinter() {}

  public static String print(Graph graph) {
    GraphPrinter printer = new GraphPrinter();
    for (BasicBlock block : graph.blocks) {
      printer.text.append('B').append(block.index).append(':');
      printer.blocks(" from", block.predecessors);
      printer.text.append('\n');
      block.phis.forEach(printer::line);
      block.values.forEach(printer::line);
    }
    return printer.text.toString();
  }

  private void line(Value value) {
    text.append("  ");
    if (value.rep != Rep.VOID) {
      text.append('v')
          .append(value.id)
          .append(": ")
          .append(value.type.getSimpleName())
          .append(" = ");
    }
    text.append(value.op.name().toLowerCase(Locale.ROOT));
    if (value.data != null && value.op != Op.SWITCH) {
      text.append(' ')
          .append(value.data instanceof Class<?> type ? type.getSimpleName() : value.data);
    }
    StringJoiner inputs = new StringJoiner(", ", " ", "").setEmptyValue("");
    for (Value input : value.inputs) {
      inputs.add(input.isConstant() ? describe(input.data) : "v" + input.id);
    }
    text.append(inputs);
    if (value.block != null && value == value.block.last()) {
      blocks(" ->", value.block.successors);
    }
    if (value.pad != null) {
      blocks(" catch", List.of(value.pad));
    }
    if (value.check != null) {
      text.append("  ; ")
          .append(value.check.reason())
          .append(" in ")
          .append(value.check.origin().frames().getFirst().location());
    }
    text.append('\n');
  }

  private void blocks(String label, List<BasicBlock> blocks) {
    text.append(blocks.isEmpty() ? "" : label);
    blocks.forEach(block -> text.append(" B").append(block.index));
  }

  /** Reads only what never changes in a constant, since scripts may be running. */
  private static String describe(@Nullable Object constant) {
    return switch (constant) {
      case null -> "<empty>";
      case String string ->
          '"' + (string.length() > 30 ? string.substring(0, 30) + "..." : string) + '"';
      case Closure closure -> "<function " + closure.template.debugName + ">";
      case Number _, Boolean _, Enum<?> _, Symbol _, Shape _ -> constant.toString();
      case Operation operation -> "<" + operation + ">";
      default -> "<" + constant.getClass().getSimpleName() + ">";
    };
  }
}
