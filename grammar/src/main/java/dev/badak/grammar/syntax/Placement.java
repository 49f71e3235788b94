package dev.badak.grammar.syntax;

/** Where a statement stands, which decides the declarations that it may be. */
enum Placement {
  /** In a script, function or block. */
  LIST,
  /** Directly under a {@code case}. */
  CASE,
  /** Under a label in a list. */
  LABELLED,
  /** A branch of an {@code if}. */
  BRANCH,
  /** The body of a loop or {@code with}. */
  BODY,
  /** After {@code export default}, where a declaration needs no name. */
  DEFAULT_EXPORT;

  boolean allowsDeclarations() {
    return this == LIST || this == CASE || this == DEFAULT_EXPORT;
  }

  Placement underLabel() {
    return this == BRANCH || this == BODY ? BODY : LABELLED;
  }
}
