package dev.badak.grammar.scope;

import org.jspecify.annotations.Nullable;

/** Reads, and never changes, the scopes around a sloppy direct eval. */
final class CallerScopes {
  private CallerScopes() {}

  /**
   * Whether a var would have to pass a declaration of its name on the way to the caller's var scope
   * (ECMA-262 #sec-evaldeclarationinstantiation). Globals are known only at run time.
   */
  static boolean blocksVar(@Nullable Scope innermost, String name) {
    for (Scope scope = innermost;
        scope != null && scope.kind() != Scope.Kind.SCRIPT;
        scope = scope.parent) {
      Variable variable = scope.kind() == Scope.Kind.CATCH ? null : scope.own(name);
      // From among the parameters, vars go outside them.
      if (variable != null && (!variable.isVarScoped() || scope.hasBodyScope)) {
        return true;
      }
      if (scope.kind() == Scope.Kind.FUNCTION || scope.kind() == Scope.Kind.FUNCTION_BODY) {
        break;
      }
    }
    return false;
  }
}
