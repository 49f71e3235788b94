package dev.badak.grammar.ast;

import dev.badak.grammar.scope.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class.
 *
 * @param scope holds the class's own name as a constant, its private names and its computed keys
 * @param constructor written or supplied
 * @param members the methods and the computed field keys, in source order
 * @param instanceInitializer defines the instance fields; present too when there are only private
 *     instance methods, since instances then need the brand
 * @param staticInitializer defines the static fields and runs the static blocks
 */
public record ClassLiteral(
    int position,
    int end,
    @Nullable String name,
    Scope scope,
    @Nullable Expression heritage,
    FunctionLiteral constructor,
    List<ClassLiteral.Part> members,
    @Nullable FunctionLiteral instanceInitializer,
    @Nullable FunctionLiteral staticInitializer)
    implements Expression {

  /** What is evaluated when the class is defined. */
  public sealed interface Part {}

  /** A method, getter or setter, as the function's kind tells. */
  public record Method(PropertyName key, boolean isStatic, FunctionLiteral function)
      implements Part {}

  /** A field's computed key, kept in the hidden {@code variable} of the class's scope. */
  public record FieldKey(Expression key, String variable) implements Part {}
}
