package dev.badak.grammar.scope;

import org.jspecify.annotations.Nullable;

/**
 * The uses of names that no scope has claimed yet, latest first.
 *
 * <p>A scope that closes looks at those from its start onwards. Going by position lets a scope be
 * opened late, as an arrow's is when its parameters have already been read as an expression.
 */
final class References {
  static final String ARGUMENTS = "arguments";

  /** What a use does. */
  enum Use {
    READ,
    WRITE,
    /** Reads a name that the nearest function, arrows aside, declares on demand. */
    IMPLICIT,
    /** A sloppy direct eval, which may add vars to the nearest var scope. */
    ADD_VARS
  }

  private static final class Reference {
    final String name;
    final int position;
    final Use use;
    boolean fromInnerFunction;
    @Nullable Reference earlier;

    Reference(String name, int position, Use use, @Nullable Reference earlier) {
      this.name = name;
      this.position = position;
      this.use = use;
      this.earlier = earlier;
    }
  }

  /** Holds no use: its {@code earlier} is the latest one. */
  private final Reference head = new Reference("", 0, Use.READ, null);

  void add(String name, int position, Use use) {
    head.earlier = new Reference(name, position, use, head.earlier);
  }

  /** Binds the uses inside a scope to its variables, and leaves the rest to the scopes outside. */
  void resolve(Scope scope) {
    boolean function = scope.kind() == Scope.Kind.FUNCTION;
    Reference kept = head;
    for (Reference use = head.earlier;
        use != null && use.position >= scope.start;
        use = use.earlier) {
      Variable variable =
          switch (use.use) {
            case READ, WRITE -> scope.own(use.name);
            case IMPLICIT -> implicit(scope, use.name);
            case ADD_VARS -> dynamicObject(scope);
          };
      if (variable == null || scope.leaks(variable)) {
        use.fromInnerFunction |= function;
        kept = use;
        continue;
      }
      kept.earlier = use.earlier;
      if (use.fromInnerFunction) {
        variable.capture();
      }
      // The default of an arrow's parameter first looked like an assignment to it.
      if (use.use == Use.WRITE && use.position != variable.position) {
        variable.assign();
      }
    }
  }

  private static @Nullable Variable implicit(Scope scope, String name) {
    Variable variable = scope.own(name);
    if (scope.role == null || scope.role == FunctionRole.ARROW) {
      return variable;
    }
    if (variable == null) {
      return scope.add(
          name, name.equals(ARGUMENTS) ? Variable.Kind.ARGUMENTS : Variable.Kind.HIDDEN, -1);
    }
    if (variable.kind == Variable.Kind.VAR && !variable.namesFunction) {
      variable.kind = Variable.Kind.ARGUMENTS;
      variable.initialize(false);
    }
    return variable;
  }

  private static @Nullable Variable dynamicObject(Scope scope) {
    if (scope.kind() != Scope.Kind.FUNCTION && scope.kind() != Scope.Kind.FUNCTION_BODY) {
      return null;
    }
    // The eval that asks for it also captures it.
    Variable object = scope.own(Variable.DYNAMIC_OBJECT);
    return object != null ? object : scope.add(Variable.DYNAMIC_OBJECT, Variable.Kind.HIDDEN, -1);
  }
}
