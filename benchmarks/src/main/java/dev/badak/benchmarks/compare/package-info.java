/** Runs suites of programs on Badak and on other engines, and prints how they compare. */
@NullMarked
package dev.badak.benchmarks.compare;

import org.jspecify.annotations.NullMarked;
