package dev.badak.grammar.ast;

import dev.badak.grammar.scope.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any function. An arrow's expression body arrives as a return statement.
 *
 * @param position where its source text starts
 * @param end where its source text ends
 * @param name the name written after {@code function}, if any
 * @param nameScope holds the name of a function expression that may refer to itself
 * @param scope holds the parameters, and the body's declarations when bodyScope is null
 * @param bodyScope holds the body's declarations when the parameters contain expressions
 */
public record FunctionLiteral(
    int position,
    int end,
    Kind kind,
    boolean async,
    boolean generator,
    boolean strict,
    @Nullable String name,
    @Nullable Scope nameScope,
    Scope scope,
    @Nullable Scope bodyScope,
    List<Pattern.Element> parameters,
    @Nullable Pattern rest,
    List<Statement> body)
    implements Expression {

  /** The syntactic form, which decides what {@code this}, {@code super} and {@code new} mean. */
  public enum Kind {
    NORMAL,
    ARROW,
    METHOD,
    GETTER,
    SETTER,
    BASE_CONSTRUCTOR,
    DERIVED_CONSTRUCTOR,
    /** Supplied for a derived class that has none. Its body is empty; it forwards its arguments. */
    DEFAULT_DERIVED_CONSTRUCTOR,
    /** A class's fields, or a static block. */
    INITIALIZER
  }
}
