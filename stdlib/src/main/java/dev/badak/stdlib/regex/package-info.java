/**
 * The regular expression matcher, which knows nothing of JavaScript objects. A pattern's syntax
 * tree is lowered to {@link dev.badak.stdlib.regex.Term}s, which have no flags left in them, and
 * those are assembled into a program for a backtracking machine. A scanner picks the positions at
 * which the machine is worth starting.
 */
@NullMarked
package dev.badak.stdlib.regex;

import org.jspecify.annotations.NullMarked;
