/** {@code Promise}, its prototype and its combinators. */
@NullMarked
package dev.badak.stdlib.promise;

import org.jspecify.annotations.NullMarked;
