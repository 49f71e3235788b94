package dev.badak.stdlib.family;

/** What an iterator over an array or a collection yields. */
public enum IterationKind {
  KEYS,
  VALUES,
  ENTRIES
}
