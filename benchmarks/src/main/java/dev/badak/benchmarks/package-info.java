/** The JMH benchmarks. See docs/benchmarks.md. */
@NullMarked
package dev.badak.benchmarks;

import org.jspecify.annotations.NullMarked;
