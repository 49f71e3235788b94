package dev.badak.grammar.scope;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A static scope. It changes only while its program is parsed. */
public final class Scope {
  /** The construct that opens the scope. */
  public enum Kind {
    /** Its variables are globals: listed here, never captured, and found by name at run time. */
    SCRIPT,
    /** All of its variables count as captured. */
    MODULE,
    /** In sloppy code its VAR variables are only listed: they belong to the caller's var scope. */
    EVAL,
    FUNCTION_NAME,
    FUNCTION,
    FUNCTION_BODY,
    BLOCK,
    SWITCH,
    CATCH,
    CLASS,
    WITH
  }

  /** Whether a function in a block is also a var; known only once the enclosing function ends. */
  public static final class Hoisting {
    boolean applies;

    public boolean applies() {
      return applies;
    }
  }

  /** Up to this many variables are searched in order, which beats hashing and saves the table. */
  private static final int SEARCH_LIMIT = 8;

  private final Kind kind;
  @Nullable Scope parent;
  int heapSize;

  /** Where in its source it starts. */
  int start;

  /** Set on a FUNCTION scope. */
  @Nullable FunctionRole role;

  /** Whether a FUNCTION scope leaves its body's declarations to a FUNCTION_BODY. */
  boolean hasBodyScope;

  /** Whether it is the scope of a sloppy eval, whose vars belong to the caller. */
  boolean leaksVars;

  /** Whether it is a CATCH scope whose parameter is a bare name. */
  boolean plainCatch;

  private @Nullable List<Variable> variables;
  private @Nullable Map<String, Variable> byName;

  Scope(Kind kind, int start) {
    this.kind = kind;
    this.start = start;
  }

  public Kind kind() {
    return kind;
  }

  /** The nearest enclosing scope that the tree keeps. */
  public @Nullable Scope parent() {
    return parent;
  }

  /** The variables in order of declaration. */
  public Collection<Variable> variables() {
    return variables == null ? List.of() : Collections.unmodifiableList(variables);
  }

  /** The variable that this very scope declares under the name. */
  public @Nullable Variable own(String name) {
    if (byName != null) {
      return byName.get(name);
    }
    if (variables != null) {
      int hash = name.hashCode();
      for (int i = 0; i < variables.size(); i++) {
        Variable variable = variables.get(i);
        if (variable.hash == hash && variable.name().equals(name)) {
          return variable;
        }
      }
    }
    return null;
  }

  /** How many of its variables are captured. */
  public int heapSize() {
    return heapSize;
  }

  /** The nearest declaration of the name, or null if no scope has one. */
  public @Nullable Variable lookup(String name) {
    for (Scope scope = this; scope != null; scope = scope.parent) {
      Variable variable = scope.own(name);
      if (variable != null) {
        return variable;
      }
    }
    return null;
  }

  boolean leaks(Variable variable) {
    return leaksVars && variable.isVarScoped();
  }

  boolean isEmpty() {
    return variables == null;
  }

  /** Adds a variable whose name is new to this scope. */
  Variable add(String name, Variable.Kind variableKind, int position) {
    if (variables == null) {
      variables = new ArrayList<>(4);
    } else if (byName == null && variables.size() == SEARCH_LIMIT) {
      byName = new HashMap<>();
      for (Variable earlier : variables) {
        byName.put(earlier.name(), earlier);
      }
    }
    Variable variable = new Variable(name, variableKind, this, position);
    variables.add(variable);
    if (byName != null) {
      byName.put(name, variable);
    }
    return variable;
  }
}
