/** The nodes that give a value. Each records the feedback that the compiler needs. */
@NullMarked
package dev.badak.interpreter.expression;

import org.jspecify.annotations.NullMarked;
