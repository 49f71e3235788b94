package dev.badak.grammar.scope;

import org.jspecify.annotations.Nullable;

/** What a function lets the code inside it say, which a direct eval has to know later. */
public enum FunctionRole {
  /** Has no {@code this} of its own, so the enclosing function decides. */
  ARROW,
  PLAIN,
  METHOD,
  BASE_CONSTRUCTOR,
  DERIVED_CONSTRUCTOR,
  /** A class's fields or a static block, where {@code arguments} is an error. */
  INITIALIZER;

  /** The role of the nearest function around a scope that is not an arrow; null at top level. */
  public static @Nullable FunctionRole around(@Nullable Scope innermost) {
    for (Scope scope = innermost; scope != null; scope = scope.parent) {
      if (scope.role != null && scope.role != ARROW) {
        return scope.role;
      }
    }
    return null;
  }
}
