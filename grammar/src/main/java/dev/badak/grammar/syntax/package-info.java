/**
 * Source text to syntax tree: the generated lexer and parser, and the builders that their rules
 * call.
 */
@NullMarked
package dev.badak.grammar.syntax;

import org.jspecify.annotations.NullMarked;
