/** Warm-up curves: recording them, and drawing them. */
@NullMarked
package dev.badak.benchmarks.curve;

import org.jspecify.annotations.NullMarked;
