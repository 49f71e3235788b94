package dev.badak.grammar.ast;

/** The infix operators, those that short-circuit included. */
public enum BinaryOperator {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  EXPONENT,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_RIGHT_UNSIGNED,
  BIT_AND,
  BIT_OR,
  BIT_XOR,
  LESS,
  GREATER,
  LESS_EQUAL,
  GREATER_EQUAL,
  EQUAL,
  NOT_EQUAL,
  STRICT_EQUAL,
  STRICT_NOT_EQUAL,
  IN,
  INSTANCEOF,
  AND,
  OR,
  COALESCE
}
