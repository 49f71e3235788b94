/**
 * The optimising compiler. {@link dev.badak.compiler.Jit} decides what to compile and when;
 * docs/compiler.md describes the rest.
 */
@NullMarked
package dev.badak.compiler;

import org.jspecify.annotations.NullMarked;
