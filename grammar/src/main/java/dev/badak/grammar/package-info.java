/** The parser's entry point. */
@NullMarked
package dev.badak.grammar;

import org.jspecify.annotations.NullMarked;
