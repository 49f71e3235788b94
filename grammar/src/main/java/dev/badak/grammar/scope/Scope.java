package dev.badak.grammar.scope;

import java.util.Collection;
import java.util.LinkedHashMap;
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
    FUNCTION_NAME, FUNCTION, FUNCTION_BODY, BLOCK, SWITCH, CATCH, CLASS, WITH
  }

  /** Whether a function in a block is also a var; known only once the enclosing function ends. */
  public static final class Hoisting {
    boolean applies;

    public boolean applies() { return applies; }
  }

  private final Kind kind;
  @Nullable Scope parent;
  final Map<String, Variable> variables = new LinkedHashMap<>();
  int heapSize;

  Scope(Kind kind, @Nullable Scope parent) {
    this.kind = kind;
    this.parent = parent;
  }

  public Kind kind() { return kind; }

  /** The nearest enclosing scope that the tree keeps. */
  public @Nullable Scope parent() { return parent; }

  /** The variables in order of declaration. */
  public Collection<Variable> variables() { return variables.values(); }

  /** The variable that this very scope declares under the name. */
  public @Nullable Variable own(String name) { return variables.get(name); }

  /** How many of its variables are captured. */
  public int heapSize() { return heapSize; }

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
}
