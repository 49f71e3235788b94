/** The passes over the graph. They run on the compiler's thread, and read no live object. */
@NullMarked
package dev.badak.compiler.pass;

import org.jspecify.annotations.NullMarked;
