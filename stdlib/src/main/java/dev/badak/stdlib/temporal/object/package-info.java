/** Temporal's objects. Each holds immutable values that are already within limits. */
@NullMarked
package dev.badak.stdlib.temporal.object;

import org.jspecify.annotations.NullMarked;
