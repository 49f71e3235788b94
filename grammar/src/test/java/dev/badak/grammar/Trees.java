package dev.badak.grammar;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.source.Source;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Parses for the tests, holding every tree to {@link TreeInvariants}, and prints trees. */
final class Trees {
  static final Parser PARSER = new Parser(false);

  /** Printed only where a test is about them. */
  private static final Set<String> UNPRINTED =
      Set.of("position", "end", "scope", "nameScope", "bodyScope", "alsoVar");

  private Trees() {}

  static Source source(String text) {
    return new Source("test.js", text);
  }

  static Program script(String text) {
    return TreeInvariants.check(PARSER.parseScript(source(text)));
  }

  static Program module(String text) {
    return TreeInvariants.check(PARSER.parseModule(source(text)));
  }

  static Program eval(String text, @Nullable Scope enclosing) {
    return TreeInvariants.check(PARSER.parseEval(source(text), enclosing, false));
  }

  /** The expression that the first statement consists of. */
  static Expression expression(String text) {
    return ((Statement.ExpressionStatement) script(text).body().getFirst()).expression();
  }

  /** The non-null parts of a record, by name. */
  static Map<String, Object> parts(Record node) {
    Map<String, Object> parts = new LinkedHashMap<>();
    for (RecordComponent component : node.getClass().getRecordComponents()) {
      try {
        Object value = component.getAccessor().invoke(node);
        if (value != null) {
          parts.put(component.getName(), value);
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Cannot read " + component, e);
      }
    }
    return parts;
  }

  /** Every node of a type in a tree, outer and earlier ones first. */
  static <T> List<T> all(Class<T> type, @Nullable Object node) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(node)) {
      found.add(type.cast(node));
    }
    Collection<?> children =
        node instanceof Record record
            ? parts(record).values()
            : node instanceof List<?> list ? list : List.of();
    for (Object child : children) {
      found.addAll(all(type, child));
    }
    return found;
  }

  /** A tree in prefix form. A flag shows as its name when set, and plain wrappers not at all. */
  static String print(@Nullable Object node) {
    return switch (node) {
      case null -> "_";
      case Expression.Identifier identifier -> identifier.name();
      case Expression.Literal literal ->
          literal.value() instanceof String text ? "'" + text + "'" : literal.value().toString();
      case Expression.Binary binary ->
          "(" + binary.operator() + " " + print(binary.left()) + " " + print(binary.right()) + ")";
      case Statement.ExpressionStatement statement -> print(statement.expression());
      case Pattern.Simple simple -> print(simple.target());
      case Pattern.Element element when element.initializer() == null -> print(element.target());
      case PropertyName.Fixed fixed -> fixed.value().toString();
      case List<?> list -> "[" + String.join(" ", list.stream().map(Trees::print).toList()) + "]";
      case Record record -> printRecord(record);
      default -> node.toString();
    };
  }

  private static String printRecord(Record node) {
    StringJoiner text = new StringJoiner(" ", "(", ")").add(node.getClass().getSimpleName());
    parts(node)
        .forEach(
            (name, value) -> {
              if (!UNPRINTED.contains(name) && !value.equals(false)) {
                text.add(value.equals(true) ? name : print(value));
              }
            });
    return text.toString();
  }
}
