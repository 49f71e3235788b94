/** Temporal's constructors and methods. See docs/temporal.md. */
@NullMarked
package dev.badak.stdlib.temporal;

import org.jspecify.annotations.NullMarked;
