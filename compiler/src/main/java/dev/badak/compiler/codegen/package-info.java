/** Turns a graph into a hidden class. */
@NullMarked
package dev.badak.compiler.codegen;

import org.jspecify.annotations.NullMarked;
