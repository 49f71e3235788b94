/** The syntax of regular expressions: pattern text and flags to a checked tree. */
@NullMarked
package dev.badak.grammar.regex;

import org.jspecify.annotations.NullMarked;
