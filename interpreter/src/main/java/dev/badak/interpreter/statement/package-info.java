/** The nodes that direct control. Every statement of the language is lowered to these few. */
@NullMarked
package dev.badak.interpreter.statement;

import org.jspecify.annotations.NullMarked;
