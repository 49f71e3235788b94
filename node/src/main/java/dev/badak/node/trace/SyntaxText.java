package dev.badak.node.trace;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text of {@code --print-ast}: a line for each node, with its children indented below it. An
 * inner function is only named, since it is printed when it first runs.
 */
final class SyntaxText {
  private record Pending(int depth, String role, Record node) {}

  private static final Set<String> UNSAID = Set.of("position", "end", "source");

  /** Keeps the text of a very long chain of operators from growing with its square. */
  private static final int MAX_INDENT = 100;

  private SyntaxText() {}

  static String of(Record root) {
    StringBuilder text = new StringBuilder();
    ArrayDeque<Pending> stack = new ArrayDeque<>(List.of(new Pending(0, "", root)));
    while (!stack.isEmpty()) {
      Pending next = stack.pop();
      text.repeat("  ", Math.min(next.depth, MAX_INDENT)).append(next.role);
      text.append(next.node.getClass().getSimpleName());
      boolean isInner = next.node != root && next.node instanceof FunctionLiteral;
      List<Pending> children = new ArrayList<>();
      Records.fieldsOf(next.node)
          .forEach(
              (name, value) -> {
                if (value == null || UNSAID.contains(name) || (isInner && !name.equals("name"))) {
                  return;
                }
                for (Object item : value instanceof List<?> list ? list : List.of(value)) {
                  if (item instanceof Record child) {
                    children.add(new Pending(next.depth + 1, name + ": ", child));
                  } else {
                    text.append(attribute(name, item));
                  }
                }
              });
      text.append('\n');
      children.reversed().forEach(stack::push);
    }
    return text.toString();
  }

  private static String attribute(String name, @Nullable Object value) {
    return switch (value) {
      case Boolean flag when !name.equals("value") -> flag ? " " + name : "";
      case String string -> " " + name + "=" + Json.of(string);
      case Enum<?> _, Number _, Boolean _ -> " " + name + "=" + value;
      case Variable variable -> " " + name + "=" + variable.name();
      case Scope scope when !scope.variables().isEmpty() ->
          scope.variables().stream()
              .map(variable -> variable.name() + (variable.isCaptured() ? " (captured)" : ""))
              .collect(Collectors.joining(", ", " " + name + "=[", "]"));
      case null, default -> "";
    };
  }
}
