package dev.badak.grammar.scope;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the scopes of one text as it is parsed, and reports clashing declarations.
 *
 * <p>A scope learns its parent when that one closes, since only then is it known whether the tree
 * keeps it. Positions decide what lies inside a scope, so it may be opened after its start.
 */
public final class ScopeBuilder {
  /** A scope that has not closed yet. */
  private static final class Open {
    final Scope scope;
    final @Nullable Open outer;

    /** The one that takes the var declarations made here. */
    final Open vars;

    /** The orphans from this index on lie inside it. */
    int firstChild;

    @Nullable List<BlockFunction> blockFunctions;

    Open(Scope scope, @Nullable Open outer, int firstChild) {
      this.scope = scope;
      this.firstChild = firstChild;
      this.outer = outer;
      boolean takesVars =
          scope.kind() == Scope.Kind.FUNCTION || scope.kind() == Scope.Kind.FUNCTION_BODY;
      this.vars = outer == null || takesVars ? this : outer.vars;
    }

    Open outer() {
      return requireNonNull(outer);
    }
  }

  private static final Scope.Hoisting NOT_HOISTED = new Scope.Hoisting();

  private final Source source;
  private final References references = new References();

  /** The closed scopes that still lack a parent, in source order. */
  private final List<Scope> orphans = new ArrayList<>();

  private Open open;
  private int lastEval = -1;
  private int lastVar = -1;

  /** Opens the top scope; {@code enclosing} is that of a direct eval's caller. */
  public ScopeBuilder(Source source, Scope.Kind top, @Nullable Scope enclosing) {
    this.source = source;
    open = new Open(new Scope(top, 0), null, 0);
    open.scope.parent = enclosing;
  }

  /** The innermost open scope. */
  public Scope current() {
    return open.scope;
  }

  public void open(Scope.Kind kind, int start) {
    open = new Open(new Scope(kind, start), open, orphans.size());
    if (kind == Scope.Kind.FUNCTION_BODY) {
      open.outer().scope.hasBodyScope = true;
    } else if (kind == Scope.Kind.WITH) {
      declareHidden(Variable.DYNAMIC_OBJECT, Variable.Kind.HIDDEN);
    }
  }

  public Scope openFunction(FunctionRole role, int start) {
    open(Scope.Kind.FUNCTION, start);
    Scope scope = open.scope;
    scope.role = role;
    if (role == FunctionRole.ARROW) {
      // The functions and classes among its parameters have closed already.
      while (open.firstChild > 0 && orphans.get(open.firstChild - 1).start >= start) {
        open.firstChild--;
      }
    }
    boolean derived = role == FunctionRole.DERIVED_CONSTRUCTOR;
    boolean constructor = derived || role == FunctionRole.BASE_CONSTRUCTOR;
    if (constructor || role == FunctionRole.INITIALIZER) {
      scope.add(Variable.THIS, Variable.Kind.HIDDEN, -1);
    }
    if (derived) {
      scope.add(Variable.NEW_TARGET, Variable.Kind.HIDDEN, -1);
    }
    if (constructor) {
      scope.add(Variable.FUNCTION, Variable.Kind.HIDDEN, -1);
    }
    return scope;
  }

  /** Opens a class's initializer again, for a field that starts further on. */
  public void reopen(Scope initializer, int start) {
    initializer.start = start;
    open = new Open(initializer, open, orphans.size());
  }

  /** Closes the innermost scope, and gives it unless the tree has no need of it. */
  public @Nullable Scope close() {
    Open closing = open;
    open = closing.outer();
    Scope scope = closing.scope;
    if (scope.isEmpty() && closing.vars != closing && scope.kind() != Scope.Kind.CLASS) {
      return null;
    }
    if (scope.kind() == Scope.Kind.FUNCTION_NAME) {
      resolve(scope);
      if (scope.heapSize == 0) {
        return null;
      }
      adoptOrphans(closing);
    } else {
      adoptOrphans(closing);
      settleDeclarations(closing);
      resolve(scope);
    }
    if (scope.kind() == Scope.Kind.FUNCTION_BODY) {
      copyParameters(scope, open.scope);
    }
    orphans.add(scope);
    return scope;
  }

  /** Closes a scope of a kind that the tree always keeps. */
  public Scope closeKept() {
    return requireNonNull(close());
  }

  /** Closes a FUNCTION scope, whose {@code arguments}, if it has any, may alias the parameters. */
  public Scope closeFunction(boolean mapsArguments) {
    Scope scope = closeKept();
    Variable arguments = mapsArguments ? scope.own(References.ARGUMENTS) : null;
    if (arguments != null && arguments.kind == Variable.Kind.ARGUMENTS) {
      for (Variable variable : scope.variables()) {
        if (variable.kind == Variable.Kind.PARAMETER) {
          variable.capture();
          variable.mapped = true;
        }
      }
    }
    return scope;
  }

  /** Closes the top scope. */
  public Scope closeTop(boolean strict) {
    Scope top = open.scope;
    top.leaksVars = top.kind() == Scope.Kind.EVAL && !strict;
    adoptOrphans(open);
    settleDeclarations(open);
    if (top.kind() != Scope.Kind.SCRIPT) {
      resolve(top);
    }
    for (Variable variable : top.variables()) {
      if (top.kind() == Scope.Kind.MODULE) {
        variable.capture();
        variable.reassigned |= variable.kind == Variable.Kind.IMPORT;
      } else if (top.kind() == Scope.Kind.SCRIPT) {
        // Any other script can assign a global.
        variable.assign();
      } else if (top.leaks(variable)) {
        variable.assign();
        if (CallerScopes.blocksVar(top.parent, variable.name())) {
          throw redeclared(variable.name(), variable.position);
        }
      }
    }
    return top;
  }

  private void adoptOrphans(Open parent) {
    while (orphans.size() > parent.firstChild) {
      orphans.removeLast().parent = parent.scope;
    }
  }

  private void settleDeclarations(Open closing) {
    Scope scope = closing.scope;
    if (closing.blockFunctions != null) {
      Scope function = scope.kind() == Scope.Kind.FUNCTION_BODY ? closing.outer().scope : scope;
      for (BlockFunction candidate : closing.blockFunctions) {
        candidate.hoist(scope, function);
      }
    }
    if (closing.vars == closing || lastVar < scope.start) {
      return;
    }
    for (Variable variable : scope.variables()) {
      Variable passing = closing.vars.scope.own(variable.name());
      if (passing != null && passing.lastVarPosition >= scope.start) {
        if (!variable.isPlainCatchParameter()) {
          throw redeclared(variable.name(), Math.max(variable.position, passing.lastVarPosition));
        }
        // The var's initializer stores into the parameter.
        variable.assign();
      }
    }
  }

  private void resolve(Scope scope) {
    references.resolve(scope);
    if (lastEval >= scope.start) {
      for (Variable variable : scope.variables()) {
        if (!scope.leaks(variable)) {
          variable.capture();
        }
        variable.assign();
      }
    }
  }

  /** A var in a separate body starts with the value of the parameter that shares its name. */
  private void copyParameters(Scope body, Scope function) {
    for (Variable variable : body.variables()) {
      if (variable.kind != Variable.Kind.VAR) {
        continue;
      }
      if (variable.name().equals(References.ARGUMENTS) && function.role != FunctionRole.ARROW) {
        useImplicit(References.ARGUMENTS, body.start);
        variable.assign();
      } else if (function.own(variable.name()) != null) {
        variable.assign();
      }
    }
  }

  /** Declares a name that nothing else in the innermost scope may declare. */
  public void declareLexical(String name, Variable.Kind kind, int position) {
    addLexical(name, kind, position);
  }

  private Variable addLexical(String name, Variable.Kind kind, int position) {
    Scope scope = open.scope;
    if (scope.own(name) != null || (isBodyOfParameters() && open.outer().scope.own(name) != null)) {
      throw redeclared(name, position);
    }
    return scope.add(name, kind, position);
  }

  private boolean isBodyOfParameters() {
    Scope.Kind kind = open.scope.kind();
    return kind == Scope.Kind.FUNCTION_BODY
        || (kind == Scope.Kind.BLOCK && open.outer().scope.kind() == Scope.Kind.CATCH);
  }

  /** Tells that the open CATCH scope binds a bare name, which a var may share. */
  public void allowVarInCatch() {
    open.scope.plainCatch = true;
  }

  /** Declares a parameter; false if an earlier one has its name. */
  public boolean declareParameter(String name, int position) {
    Variable earlier = open.scope.own(name);
    if (earlier != null) {
      earlier.assign();
      return false;
    }
    open.scope.add(name, Variable.Kind.PARAMETER, position);
    return true;
  }

  public void declareVar(String name, int position) {
    addVar(name, position).lastVarPosition = position;
    lastVar = position;
  }

  private Variable addVar(String name, int position) {
    Variable variable = open.vars.scope.own(name);
    if (variable == null) {
      return open.vars.scope.add(name, Variable.Kind.VAR, position);
    }
    if (!variable.isVarScoped()) {
      throw redeclared(name, position);
    }
    variable.reassigned |= variable.kind == Variable.Kind.PARAMETER;
    return variable;
  }

  /** Records that the declaration of a var gives it a value, perhaps {@code repeatedly}. */
  public void initializeVar(String name, boolean repeatedly) {
    requireNonNull(open.vars.scope.own(name)).initialize(repeatedly);
  }

  /** Declares a function; a {@code legacy} one is sloppy, and neither async nor a generator. */
  public Scope.Hoisting declareFunction(String name, int position, boolean legacy, boolean inLoop) {
    if (open.vars == open && open.scope.kind() != Scope.Kind.MODULE) {
      Variable variable = addVar(name, position);
      variable.namesFunction = true;
      variable.initialize(false);
      return NOT_HOISTED;
    }
    Variable earlier = open.scope.own(name);
    if (legacy && earlier != null && earlier.redeclarable) {
      earlier.assign();
    } else {
      addLexical(name, Variable.Kind.LET, position).redeclarable = legacy;
    }
    if (!legacy) {
      return NOT_HOISTED;
    }
    if (open.vars.blockFunctions == null) {
      open.vars.blockFunctions = new ArrayList<>();
    }
    Scope.Hoisting hoisting = new Scope.Hoisting();
    open.vars.blockFunctions.add(new BlockFunction(name, open.scope, inLoop, hoisting));
    return hoisting;
  }

  /** Declares, unless it is there already, a captured variable that no identifier can name. */
  public void declareHidden(String name, Variable.Kind kind) {
    if (open.scope.own(name) == null) {
      open.scope.add(name, kind, -1).capture();
    }
  }

  /** Records an identifier. */
  public void use(String name, int position) {
    references.add(
        name,
        position,
        name.equals(References.ARGUMENTS) ? References.Use.IMPLICIT : References.Use.READ);
  }

  /** Records a use of {@code this}, {@code new.target} or the running function. */
  public void useImplicit(String name, int position) {
    references.add(name, position, References.Use.IMPLICIT);
  }

  /** Records that the identifier last used at this position is the target of an assignment. */
  public void assign(String name, int position) {
    // Uses resolve latest first, and a write must find `arguments` already declared.
    references.add(name, position, References.Use.WRITE);
    if (name.equals(References.ARGUMENTS)) {
      useImplicit(name, position);
    }
  }

  /** Records a direct eval, which can use anything in sight. */
  public void directEval(int position, boolean strict) {
    lastEval = Math.max(lastEval, position);
    if (!strict) {
      references.add(Variable.DYNAMIC_OBJECT, position, References.Use.ADD_VARS);
    }
    useImplicit(References.ARGUMENTS, position);
    useImplicit(Variable.FUNCTION, position);
    useImplicit(Variable.NEW_TARGET, position);
    useImplicit(Variable.THIS, position);
  }

  private SyntaxException redeclared(String name, int position) {
    return new SyntaxException(
        "Identifier '" + name + "' has already been declared", source, position);
  }
}
