package dev.badak.differential.execution;

/** Something that a run has put the compiler through. */
public enum Milestone {
  COMPILED,
  INLINED,
  REPLACED_ON_STACK,
  DEOPTIMIZED,
  INVALIDATED
}
