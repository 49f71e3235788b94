/** The AST interpreter. {@link dev.badak.interpreter.Interpreter} is its entry. */
@NullMarked
package dev.badak.interpreter;

import org.jspecify.annotations.NullMarked;
