package dev.badak.compiler.ir;

/** What a comparison asks. With a NaN, each is false. */
public enum Condition {
  EQUAL,
  LESS,
  GREATER,
  LESS_EQUAL,
  GREATER_EQUAL
}
