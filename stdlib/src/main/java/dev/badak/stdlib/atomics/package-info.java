/** The Atomics object: indivisible access to buffers, and waiting between agents. */
@NullMarked
package dev.badak.stdlib.atomics;

import org.jspecify.annotations.NullMarked;
