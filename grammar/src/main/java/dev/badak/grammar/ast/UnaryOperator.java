package dev.badak.grammar.ast;

/** The prefix operators that do not assign. */
public enum UnaryOperator {
  PLUS,
  MINUS,
  NOT,
  BIT_NOT,
  TYPEOF,
  VOID,
  DELETE
}
