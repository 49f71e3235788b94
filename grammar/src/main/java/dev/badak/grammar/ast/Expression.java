package dev.badak.grammar.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression. {@code position} is the UTF-16 offset that a stack trace reports for it: the name
 * of a member access or of a called method, the operator of an operation, otherwise its start.
 */
public sealed interface Expression
    permits FunctionLiteral,
        ClassLiteral,
        Expression.Identifier,
        Expression.Literal,
        Expression.NullLiteral,
        Expression.RegExpLiteral,
        Expression.Template,
        Expression.TaggedTemplate,
        Expression.ArrayLiteral,
        Expression.Elision,
        Expression.Spread,
        Expression.ObjectLiteral,
        Expression.This,
        Expression.NewTarget,
        Expression.ImportMeta,
        Expression.ImportCall,
        Expression.Member,
        Expression.Index,
        Expression.PrivateMember,
        Expression.SuperMember,
        Expression.PrivateIn,
        Expression.OptionalChain,
        Expression.Call,
        Expression.SuperCall,
        Expression.NativeCall,
        Expression.New,
        Expression.Unary,
        Expression.Update,
        Expression.Binary,
        Expression.Conditional,
        Expression.Assignment,
        Expression.Comma,
        Expression.Yield,
        Expression.Await,
        Expression.Parenthesized {
  int position();

  /** A name, resolved by {@code Scope.lookup} from the scope it stands in. */
  record Identifier(int position, String name) implements Expression {}

  /** An Integer (whenever the number is an int32), Double, BigInteger, String or Boolean. */
  record Literal(int position, Object value) implements Expression {}

  record NullLiteral(int position) implements Expression {}

  record RegExpLiteral(int position, String pattern, String flags) implements Expression {}

  /** There is one more string than there are substitutions. */
  record Template(int position, List<String> strings, List<Expression> substitutions)
      implements Expression {}

  /** A cooked string is null where its raw form holds an invalid escape. */
  record TaggedTemplate(
      int position,
      Expression tag,
      List<@Nullable String> cooked,
      List<String> raw,
      List<Expression> substitutions)
      implements Expression {}

  record ArrayLiteral(int position, List<Expression> elements) implements Expression {}

  /** A hole; found only among an array literal's elements. */
  record Elision(int position) implements Expression {}

  /** Found only among array elements and arguments. */
  record Spread(int position, Expression argument) implements Expression {}

  record ObjectLiteral(int position, List<ObjectMember> members) implements Expression {}

  record This(int position) implements Expression {}

  record NewTarget(int position) implements Expression {}

  record ImportMeta(int position) implements Expression {}

  record ImportCall(int position, Expression specifier, @Nullable Expression options)
      implements Expression {}

  /** {@code optional} marks the link written with {@code ?.}, inside an {@link OptionalChain}. */
  record Member(int position, Expression object, String name, boolean optional)
      implements Expression {}

  record Index(int position, Expression object, Expression key, boolean optional)
      implements Expression {}

  /** {@code name} includes the {@code #}. */
  record PrivateMember(int position, Expression object, String name, boolean optional)
      implements Expression {}

  /** {@code super[key]}; {@code super.name} has a string literal as its key. */
  record SuperMember(int position, Expression key) implements Expression {}

  record PrivateIn(int position, String name, Expression object) implements Expression {}

  /** The whole of a chain that holds optional links: how far a short circuit reaches. */
  record OptionalChain(int position, Expression chain) implements Expression {}

  record Call(int position, Expression callee, List<Expression> arguments, boolean optional)
      implements Expression {}

  record SuperCall(int position, List<Expression> arguments) implements Expression {}

  /** {@code %Name(arguments)}, under {@code --allow-natives-syntax}. */
  record NativeCall(int position, String name, List<Expression> arguments) implements Expression {}

  record New(int position, Expression callee, List<Expression> arguments) implements Expression {}

  record Unary(int position, UnaryOperator operator, Expression operand) implements Expression {}

  /** The target is any expression that {@link Pattern.Simple} allows. */
  record Update(int position, boolean increment, boolean prefix, Expression target)
      implements Expression {}

  record Binary(int position, BinaryOperator operator, Expression left, Expression right)
      implements Expression {}

  record Conditional(int position, Expression test, Expression then, Expression otherwise)
      implements Expression {}

  /** {@code operator} is null for plain {@code =}, the only form whose target may destructure. */
  record Assignment(
      int position, @Nullable BinaryOperator operator, Pattern target, Expression value)
      implements Expression {}

  record Comma(int position, List<Expression> expressions) implements Expression {}

  record Yield(int position, @Nullable Expression argument, boolean delegates)
      implements Expression {}

  record Await(int position, Expression argument) implements Expression {}

  /** Kept because {@code (f) = function () {}} names no function, unlike the bare form. */
  record Parenthesized(int position, Expression inner) implements Expression {}
}
