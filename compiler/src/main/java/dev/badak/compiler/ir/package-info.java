/** The compiler's graph: basic blocks of values in static single assignment form. */
@NullMarked
package dev.badak.compiler.ir;

import org.jspecify.annotations.NullMarked;
