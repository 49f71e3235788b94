package dev.badak.node.fs;

/** How an operation gives its result. */
enum Form {
  BLOCKING,
  CALLBACK,
  PROMISE
}
