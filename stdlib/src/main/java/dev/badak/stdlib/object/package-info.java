/** {@code Object} and its prototype. */
@NullMarked
package dev.badak.stdlib.object;

import org.jspecify.annotations.NullMarked;
