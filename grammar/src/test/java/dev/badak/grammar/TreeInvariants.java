package dev.badak.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.FunctionRole;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks what must hold of any finished tree, by resolving its names afresh from the outside in.
 */
final class TreeInvariants {
  private TreeInvariants() {}

  static Program check(Program program) {
    visit(program.body(), enter(program.scope(), program.scope().parent()));
    return program;
  }

  private static Scope enter(Scope scope, @Nullable Scope outer) {
    assertThat(scope.parent()).as("parent of a %s scope", scope.kind()).isSameAs(outer);
    int[] slots =
        scope.variables().stream()
            .filter(Variable::isCaptured)
            .mapToInt(Variable::heapIndex)
            .sorted()
            .toArray();
    assertThat(slots).isEqualTo(IntStream.range(0, scope.heapSize()).toArray());
    return scope;
  }

  private static Scope enterIfKept(@Nullable Object scope, Scope outer) {
    return scope instanceof Scope kept ? enter(kept, outer) : outer;
  }

  private static void visit(@Nullable Object node, Scope scope) {
    switch (node) {
      case List<?> list -> list.forEach(item -> visit(item, scope));
      case FunctionLiteral function -> {
        Scope parameters = enter(function.scope(), enterIfKept(function.nameScope(), scope));
        visit(function.parameters(), parameters);
        visit(function.rest(), parameters);
        visit(function.body(), enterIfKept(function.bodyScope(), parameters));
      }
      case Record record -> {
        checkNode(record, scope);
        // A node's scope covers the parts that follow it, and a `with` names its object first.
        Scope inner = scope;
        for (Object part : Trees.parts(record).values()) {
          inner = enterIfKept(part, inner);
          visit(part, inner);
        }
      }
      case null, default -> {}
    }
  }

  private static void checkNode(Record node, Scope scope) {
    switch (node) {
      case Expression.Identifier identifier -> {
        assertThat(identifier.name()).doesNotStartWith("#");
        checkUse(identifier.name(), scope);
      }
      case Expression.This _ -> checkImplicit(scope, Variable.THIS);
      case Expression.NewTarget _ -> checkImplicit(scope, Variable.NEW_TARGET);
      case Expression.SuperMember _ -> checkImplicit(scope, Variable.THIS, Variable.FUNCTION);
      case Expression.SuperCall _ ->
          checkImplicit(scope, Variable.THIS, Variable.FUNCTION, Variable.NEW_TARGET);
      case Expression.Comma comma ->
          assertThat(comma.expressions())
              .hasSizeGreaterThan(1)
              .noneMatch(Expression.Spread.class::isInstance);
      case Expression.Update update -> checkAssigned(update.target(), scope);
      case Expression.Assignment assignment -> checkAssigned(assignment.target(), scope);
      case Statement.ForEach loop when loop.declares() == null ->
          checkAssigned(loop.target(), scope);
      default -> {}
    }
  }

  private static void checkImplicit(Scope scope, String... names) {
    for (String name : names) {
      assertThat(scope.lookup(name) != null)
          .as("%s is declared", name)
          .isEqualTo(FunctionRole.around(scope) != null);
      checkUse(name, scope);
    }
  }

  private static void checkUse(String name, Scope innermost) {
    boolean crossed = false;
    for (Scope scope = innermost; scope != null; scope = scope.parent()) {
      Variable variable = scope.own(name);
      if (variable != null) {
        boolean listedOnly =
            scope.kind() == Scope.Kind.SCRIPT
                || (scope.kind() == Scope.Kind.EVAL && variable.kind() == Variable.Kind.VAR);
        assertThat(!crossed || listedOnly || variable.isCaptured())
            .as("%s is captured", name)
            .isTrue();
        return;
      }
      crossed |= scope.kind() == Scope.Kind.FUNCTION;
    }
  }

  private static void checkAssigned(@Nullable Object target, Scope scope) {
    switch (target) {
      case Expression.Identifier identifier -> {
        Variable variable = scope.lookup(identifier.name());
        if (variable != null && !CONSTANTS.contains(variable.kind())) {
          assertThat(variable.isReassigned()).as("%s is reassigned", variable.name()).isTrue();
        }
      }
      case Expression.Parenthesized parenthesized -> checkAssigned(parenthesized.inner(), scope);
      case Pattern.Element element -> checkAssigned(element.target(), scope);
      case Pattern.Keyed keyed -> checkAssigned(keyed.element(), scope);
      case List<?> list -> list.forEach(item -> checkAssigned(item, scope));
      case Pattern pattern ->
          Trees.parts((Record) pattern).values().forEach(part -> checkAssigned(part, scope));
      case null, default -> {}
    }
  }

  private static final Set<Variable.Kind> CONSTANTS =
      Set.of(
          Variable.Kind.CONST,
          Variable.Kind.USING,
          Variable.Kind.AWAIT_USING,
          Variable.Kind.FUNCTION_NAME);
}
