package dev.badak.node.compare;

/** How alike two values must be. */
enum Likeness {
  /** Primitives are compared with {@code ==}; prototypes and symbol keys do not count. */
  LOOSE,
  STRICT,
  STRICT_OF_ANY_CLASS,
  /** The first value has all that the second has, and may have more. */
  PARTIAL
}
