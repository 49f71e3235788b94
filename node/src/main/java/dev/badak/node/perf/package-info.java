/** The {@code performance} object, and the clocks that {@code perf_hooks} reads. */
@NullMarked
package dev.badak.node.perf;

import org.jspecify.annotations.NullMarked;
