package dev.badak.grammar.syntax;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.scope.FunctionRole;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parser knows of the function, or top-level code, that it is in. */
final class FunctionContext {
  final @Nullable FunctionContext outer;

  /** Null at top level. */
  final FunctionLiteral.@Nullable Kind kind;

  final int start;

  /** The role of the nearest function that is not an arrow; null at top level. */
  @Nullable FunctionRole role;

  boolean strict;
  boolean async;
  boolean generator;
  boolean staticBlock;

  @Nullable Lexeme name;
  boolean hasNameScope;
  final List<Pattern.Element> parameters = new ArrayList<>();
  @Nullable Pattern rest;
  boolean simpleParameters = true;
  boolean hasBodyScope;
  boolean inPrologue = true;

  JumpBuilder.@Nullable Label labels;
  int loopDepth;
  int switchDepth;

  // The positions, or -1, of things that may turn out to be errors.
  int duplicateParameter = -1;
  int lastYield = -1;
  int lastAwait = -1;
  int lastAwaitName = -1;
  int legacyEscape = -1;

  FunctionContext(@Nullable FunctionContext outer, FunctionLiteral.@Nullable Kind kind, int start) {
    this.outer = outer;
    this.kind = kind;
    this.start = start;
    if (outer != null) {
      strict = outer.strict;
      role = outer.role;
    }
  }
}
