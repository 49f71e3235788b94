/**
 * Functions, frames, and the two ways a tree of nodes runs: from its start, or from a point inside
 * it.
 */
@NullMarked
package dev.badak.interpreter.execution;

import org.jspecify.annotations.NullMarked;
