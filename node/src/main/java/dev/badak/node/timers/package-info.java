/** Timers, immediates and {@code queueMicrotask}. */
@NullMarked
package dev.badak.node.timers;

import org.jspecify.annotations.NullMarked;
