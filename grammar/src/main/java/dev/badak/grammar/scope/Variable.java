package dev.badak.grammar.scope;

/** A declared name. It changes only while its program is parsed. */
public final class Variable {
  /** Declared, when used, by the nearest function that is not an arrow. */
  public static final String THIS = "this";

  /** Declared like {@link #THIS}; {@code super()} uses it too. */
  public static final String NEW_TARGET = "new.target";

  /** The running function, declared like {@link #THIS} when {@code super} is used. */
  public static final String FUNCTION = "<function>";

  /** The object of a {@code with}, or the one that takes the vars of a sloppy direct eval. */
  public static final String DYNAMIC_OBJECT = "<object>";

  /** Marks the instances of a class with private instance methods. */
  public static final String BRAND = "<brand>";

  /** Marks a class with private static methods. */
  public static final String STATIC_BRAND = "<static brand>";

  public static final String DEFAULT_EXPORT = "*default*";

  /** How the name was declared. */
  public enum Kind {
    /** A var, or a function declared at the top of a function, script or eval. */
    VAR,
    PARAMETER,
    /** A let, a class, or a function declared in a block or module. */
    LET,
    CONST,
    USING,
    AWAIT_USING,
    CATCH_PARAMETER,
    IMPORT,
    /** A function expression's own name. */
    FUNCTION_NAME,
    /** The implicit {@code arguments}. */
    ARGUMENTS,
    /** One of the names that this class defines as constants, or a computed field key. */
    HIDDEN,
    PRIVATE_FIELD,
    PRIVATE_METHOD,
    PRIVATE_ACCESSOR,
    PRIVATE_STATIC_METHOD,
    PRIVATE_STATIC_ACCESSOR
  }

  private final String name;
  Kind kind;
  private final Scope scope;
  int heapIndex = -1;
  boolean reassigned;
  boolean mapped;
  boolean onlyHoisted;
  final int hash;

  /** Where it was first declared. */
  final int position;

  /** Where the latest var statement that names it stands, or -1. */
  int lastVarPosition = -1;

  /** Whether a declaration gives it a value. */
  boolean initialized;

  /** Whether a function declaration names it. */
  boolean namesFunction;

  /** Whether sloppy code may declare the block's function of this name again. */
  boolean redeclarable;

  Variable(String name, Kind kind, Scope scope, int position) {
    this.name = name;
    this.kind = kind;
    this.scope = scope;
    this.position = position;
    this.hash = name.hashCode();
  }

  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public Scope scope() {
    return scope;
  }

  /** Whether it must outlive its frame: a closure, direct eval or mapped arguments can see it. */
  public boolean isCaptured() {
    return heapIndex >= 0;
  }

  /** Its place among the captured variables of its scope, from 0. */
  public int heapIndex() {
    return heapIndex;
  }

  /**
   * False only if one activation of its scope gives it a value at most once, apart from the
   * undefined that a var starts with. The compiler treats such a variable as a constant.
   */
  public boolean isReassigned() {
    return reassigned || mapped;
  }

  /** Like {@link #isReassigned}, but leaving aside what is written through {@code arguments}. */
  public boolean isAssignedByName() {
    return reassigned;
  }

  /** Whether it is a var that exists only because a function in a block is copied to it. */
  public boolean isOnlyHoisted() {
    return onlyHoisted;
  }

  boolean isVarScoped() {
    return kind == Kind.VAR || kind == Kind.PARAMETER || kind == Kind.ARGUMENTS;
  }

  /** Whether a var may share its name (ECMA-262 #sec-variablestatements-in-catch-blocks). */
  boolean isPlainCatchParameter() {
    return scope.plainCatch;
  }

  void capture() {
    if (heapIndex < 0) {
      heapIndex = scope.heapSize++;
    }
  }

  /** Records a possible assignment. One to a constant throws or is ignored, so it doesn't count. */
  void assign() {
    reassigned |= isVarScoped() || kind == Kind.LET || kind == Kind.CATCH_PARAMETER;
  }

  /** Records a declaration that gives it a value, perhaps {@code repeatedly}. */
  void initialize(boolean repeatedly) {
    reassigned |= initialized || repeatedly;
    initialized = true;
  }
}
