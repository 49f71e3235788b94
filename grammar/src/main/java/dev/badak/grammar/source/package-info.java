/** Source text, positions in it, and syntax errors. */
@NullMarked
package dev.badak.grammar.source;

import org.jspecify.annotations.NullMarked;
