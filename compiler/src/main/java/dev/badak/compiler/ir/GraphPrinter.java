package dev.badak.compiler.ir;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.expression.Operation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Symbol;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The text of {@code --print-ir}. */
public final class GraphPrinter {
  private final StringBuilder text = new StringBuilder();

  /** One printer sees a graph after each pass, and most of what it describes stays the same. */
  private final IdentityHashMap<Object, String> details = new IdentityHashMap<>();

  private final IdentityHashMap<Object, String> constants = new IdentityHashMap<>();

  public String print(Graph graph) {
    text.setLength(0);
    for (BasicBlock block : graph.blocks) {
      text.append('B').append(block.index).append(':');
      blocks(" from", block.predecessors);
      text.append('\n');
      block.phis.forEach(this::line);
      block.values.forEach(this::line);
    }
    return text.toString();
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
    text.append(detail(value.op));
    if (value.data != null && value.op != Op.SWITCH) {
      text.append(' ').append(detail(value.data));
    }
    String separator = " ";
    for (Value input : value.inputs) {
      text.append(separator);
      if (input.isConstant()) {
        text.append(constants.computeIfAbsent(input.data, GraphPrinter::describe));
      } else {
        text.append('v').append(input.id);
      }
      separator = ", ";
    }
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
          .append(detail(value.check.origin()));
    }
    text.append('\n');
  }

  private String detail(Object subject) {
    return details.computeIfAbsent(
        subject,
        _ ->
            switch (subject) {
              case Op op -> op.name().toLowerCase(Locale.ROOT);
              case Class<?> type -> type.getSimpleName();
              case Origin origin -> origin.frames().getFirst().location().toString();
              default -> subject.toString();
            });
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
