/** Turns what a script passes into Temporal's values, in the order that it can observe. */
@NullMarked
package dev.badak.stdlib.temporal.argument;

import org.jspecify.annotations.NullMarked;
