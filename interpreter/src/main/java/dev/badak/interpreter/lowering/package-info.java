/**
 * Turns a function's syntax tree into executable nodes, at its first call. Destructuring, classes,
 * iteration, {@code finally} and the like become combinations of a few simple nodes, so that the
 * interpreter and the compiler each have few things to know.
 */
@NullMarked
package dev.badak.interpreter.lowering;

import org.jspecify.annotations.NullMarked;
