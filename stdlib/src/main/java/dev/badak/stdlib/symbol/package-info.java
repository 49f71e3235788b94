/** {@code Symbol}, its registry and its prototype. */
@NullMarked
package dev.badak.stdlib.symbol;

import org.jspecify.annotations.NullMarked;
