package dev.badak.grammar.ast;

import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement or declaration. A nullable scope is null when it would declare nothing. A function
 * declared as the branch of an {@code if} arrives wrapped in a block.
 */
public sealed interface Statement {
  record Empty() implements Statement {}

  record Debugger() implements Statement {}

  record ExpressionStatement(Expression expression) implements Statement {}

  record Block(@Nullable Scope scope, List<Statement> body) implements Statement {}

  /** {@code kind} is VAR, LET, CONST, USING or AWAIT_USING. */
  record Declaration(int position, Variable.Kind kind, List<Pattern.Element> declarators)
      implements Statement {}

  /**
   * Binds {@code name} on entry to its scope. {@code alsoVar} marks a sloppy function in a block
   * that is copied to a {@code var} of its name when the declaration is reached (ECMA-262 B.3.2).
   */
  record FunctionDeclaration(String name, FunctionLiteral function, Scope.Hoisting alsoVar)
      implements Statement {}

  record ClassDeclaration(String name, ClassLiteral literal) implements Statement {}

  /** Initialises the module's {@link Variable#DEFAULT_EXPORT}. */
  record ExportDefault(Expression value) implements Statement {}

  record If(Expression test, Statement then, @Nullable Statement otherwise) implements Statement {}

  record While(int position, Expression test, Statement body) implements Statement {}

  record DoWhile(int position, Statement body, Expression test) implements Statement {}

  /** {@code init} is a declaration or an expression statement. */
  record For(
      int position,
      @Nullable Scope scope,
      @Nullable Statement init,
      @Nullable Expression test,
      @Nullable Expression update,
      Statement body)
      implements Statement {}

  /**
   * {@code for…in}, {@code for…of} or {@code for await}. {@code declares} is null when the head
   * assigns; {@code subject} stands inside {@code scope}, whose names are uninitialised there. The
   * target has an initializer only in the legacy {@code for (var x = 0 in o)}.
   */
  record ForEach(
      int position,
      Iteration iteration,
      @Nullable Scope scope,
      Variable.@Nullable Kind declares,
      Pattern.Element target,
      Expression subject,
      Statement body)
      implements Statement {}

  /** What a {@link ForEach} visits. */
  enum Iteration {
    KEYS,
    VALUES,
    ASYNC_VALUES
  }

  record Switch(Expression discriminant, @Nullable Scope scope, List<Case> cases)
      implements Statement {}

  /** The test of {@code default} is null. */
  record Case(@Nullable Expression test, List<Statement> body) {}

  record Labelled(String label, Statement body) implements Statement {}

  record Break(@Nullable String label) implements Statement {}

  record Continue(@Nullable String label) implements Statement {}

  record Return(int position, @Nullable Expression value) implements Statement {}

  record Throw(int position, Expression value) implements Statement {}

  record Try(Block block, @Nullable Catch handler, @Nullable Block finalizer)
      implements Statement {}

  record Catch(@Nullable Scope scope, @Nullable Pattern parameter, Block body) {}

  record With(int position, Expression object, Scope scope, Statement body) implements Statement {}

  /**
   * A field, inside a class's initializer function. A computed key was evaluated with the class;
   * here it is an identifier that names the hidden variable holding it.
   */
  record FieldDefinition(int position, PropertyName key, @Nullable Expression initializer)
      implements Statement {}

  /** A static block, inside a class's static initializer, which calls it as a method. */
  record StaticBlock(FunctionLiteral function) implements Statement {}
}
