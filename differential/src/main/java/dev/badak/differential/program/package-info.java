/** Programs as trees: generated from a grammar, and shrunk. */
@NullMarked
package dev.badak.differential.program;

import org.jspecify.annotations.NullMarked;
