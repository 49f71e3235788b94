package dev.badak.grammar.scope;

/**
 * A sloppy function declared in a block, which is also a var unless that would clash with another
 * declaration (ECMA-262 #sec-block-level-function-declarations-web-legacy-compatibility-semantics).
 */
record BlockFunction(String name, Scope block, boolean inLoop, Scope.Hoisting hoisting) {
  /** Declares the var if it can be; {@code function} is the scope that holds the parameters. */
  void hoist(Scope varScope, Scope function) {
    if (isHidden(varScope) || isParameter(function)) {
      return;
    }
    if (varScope.kind() == Scope.Kind.EVAL && CallerScopes.blocksVar(varScope.parent, name)) {
      return;
    }
    Variable variable = varScope.own(name);
    if (variable == null) {
      variable = varScope.add(name, Variable.Kind.VAR, -1);
      variable.onlyHoisted = true;
    } else if (variable.kind != Variable.Kind.VAR) {
      return;
    }
    variable.initialize(inLoop);
    hoisting.applies = true;
  }

  private boolean isHidden(Scope varScope) {
    for (Scope scope = block.parent; scope != null && scope != varScope; scope = scope.parent) {
      Variable other = scope.own(name);
      if (other != null && !other.isPlainCatchParameter()) {
        return true;
      }
    }
    return false;
  }

  private boolean isParameter(Scope function) {
    if (function.role == null) {
      return false;
    }
    Variable variable = function.own(name);
    return (variable != null && variable.kind == Variable.Kind.PARAMETER)
        || (function.role != FunctionRole.ARROW && name.equals(References.ARGUMENTS));
  }
}
