/** {@code Array}: each method is the generic algorithm, behind a fast path for dense arrays. */
@NullMarked
package dev.badak.stdlib.array;

import org.jspecify.annotations.NullMarked;
