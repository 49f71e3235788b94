/** Scripts loaded into an engine for timing, with checks of their results and tiers. */
@NullMarked
package dev.badak.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
